"use strict";

// Draws each element's data-chart, which is a Chart.java as JSON.

const rounded = value => (typeof value === "number" ? String(Number(value.toPrecision(3))) : "-");
const axis = (type, name, gap, more) => ({ type, name, nameLocation: "middle", nameGap: gap, ...more });
const line = series => ({ type: "line", name: series.name, data: series.values });

const DRAWINGS = {
  SPEED_UP(chart) {
    const threads = chart.categories.map(Number);
    const ideal = { name: "ideal", values: threads };
    const points = series => ({ ...line(series), data: series.values.map((value, at) => [threads[at], value]) });
    const grey = { color: "#8a94a0" };
    return {
      xAxis: axis("value", chart.categoryName, 26, { min: 1, max: Math.max(2, ...threads), minInterval: 1 }),
      yAxis: axis("value", chart.valueName, 36),
      series: [...chart.series.map(points), { ...points(ideal), itemStyle: grey, lineStyle: { type: "dashed" } }],
    };
  },

  HEAT(chart) {
    const cells = chart.series
      .flatMap((series, row) => series.values.map((value, column) => [column, row, value]))
      .filter(cell => cell[2] !== null);
    return {
      legend: { show: false },
      tooltip: { show: false },
      xAxis: axis("category", chart.categoryName, 26, { data: chart.categories }),
      yAxis: { type: "category", inverse: true, data: chart.series.map(series => series.name) },
      visualMap: {
        show: false,
        min: 0,
        max: Math.max(1, ...cells.map(cell => cell[2])),
        inRange: { color: ["#f3f7fb", "#6aa7dc"] },
      },
      series: [{ type: "heatmap", data: cells, label: { show: true, formatter: cell => rounded(cell.value[2]) } }],
    };
  },

  LATENCY(chart) {
    // There are more variants than colours, so those past the palette's end are dashed.
    const styled = (series, at) => ({ ...line(series), lineStyle: { type: at < 9 ? "solid" : "dashed" } });
    return {
      legend: { type: "scroll", orient: "vertical", right: 0, top: 0, itemGap: 6 },
      grid: { left: 36, right: 190, top: 12, bottom: 28, containLabel: true },
      xAxis: axis("category", chart.categoryName, 26, { data: chart.categories, boundaryGap: false }),
      yAxis: axis("log", chart.valueName, 60),
      series: chart.series.map(styled),
    };
  },

  BARS(chart) {
    const values = chart.series.flatMap(series => series.values).filter(value => value > 0);
    const wide = Math.max(...values) > 50 * Math.min(...values);
    const label = { show: true, position: "right", formatter: bar => rounded(bar.value) };
    return {
      legend: { show: chart.series.length > 1 },
      grid: { left: 24, right: 64, top: 32, bottom: 28, containLabel: true },
      xAxis: axis(wide ? "log" : "value", chart.valueName, 26),
      yAxis: { type: "category", inverse: true, data: chart.categories, axisLabel: { width: 260, overflow: "truncate" } },
      series: chart.series.map(series => ({ type: "bar", name: series.name, data: series.values, label })),
    };
  },
};

for (const element of document.querySelectorAll("[data-chart]")) {
  const chart = JSON.parse(element.dataset.chart);
  if (chart.kind === "BARS") {
    element.style.height = `${90 + chart.categories.length * (10 + 14 * chart.series.length)}px`;
  }
  const drawing = echarts.init(element, null, { renderer: "svg" });
  drawing.setOption({
    animation: false,
    legend: {},
    grid: { left: 28, right: 20, top: 36, bottom: 28, containLabel: true },
    // Tooltips are drawn rather than built from HTML, so a name in one stays text.
    tooltip: { trigger: "axis", renderMode: "richText", valueFormatter: rounded },
    ...DRAWINGS[chart.kind](chart),
  });
  addEventListener("resize", () => drawing.resize());
}
