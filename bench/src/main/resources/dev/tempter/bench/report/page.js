"use strict";

// Draws each element's data-chart, which is a Chart.java as JSON.

const PREFIXES = [[1e9, "G"], [1e6, "M"], [1e3, "k"], [1, ""]];
const TIME_PREFIXES = [[1, ""], [1e-3, "m"], [1e-6, "µ"], [1e-9, "n"]];
// Any two colours differ in lightness, so that they stay apart in grey print. The lists' lengths share no factor, so no
// two of a hundred lines look alike.
const COLOURS = ["#14365e", "#e8a317", "#2a8a62", "#a9cfee", "#9c2f45"];
const DASHES = ["solid", "dashed", "dotted"];
const SYMBOLS = ["circle", "rect", "triangle", "diamond", "emptyCircle", "emptyRect", "emptyTriangle"];
const PAPER_WIDTH = 640;
const INK = "#1d2530";

/** Such as "12.3 M" or "4.5 ms". Only seconds carry their unit; the axis names any other. */
function readable(value, unit) {
  if (unit === "points") return String(Math.round(value));
  const prefixes = unit === "s" && value !== 0 ? TIME_PREFIXES : PREFIXES;
  const [size, prefix] = prefixes.find(([size]) => Math.abs(value) >= 0.9995 * size) ?? prefixes.at(-1);
  return `${Number((value / size).toPrecision(3))} ${prefix}${unit === "s" ? "s" : ""}`.trim();
}

const axis = (type, name, gap, more) => ({ type, name, nameLocation: "middle", nameGap: gap, ...more });
const valueAxis = (chart, type, gap, more) =>
  axis(type, chart.unit === "s" ? "" : chart.unit, gap, {
    splitNumber: 4,
    axisLabel: { hideOverlap: true, formatter: value => readable(value, chart.unit) },
    ...more,
  });
const rowAxis = names => ({ type: "category", inverse: true, data: names, axisTick: { show: false } });
const pointsOf = chart => chart.series.flatMap(series => series.points);
const segment = (from, to, stroke) => ({
  type: "line",
  shape: { x1: from[0], y1: from[1], x2: to[0], y2: to[1] },
  style: { stroke, lineWidth: 1.5 },
});
const line = (series, at) => ({
  type: "line",
  name: series.name,
  data: series.points.map(point => [point.at, point.value]),
  symbol: SYMBOLS[at % SYMBOLS.length],
  symbolSize: 7,
  lineStyle: { type: DASHES[at % DASHES.length] },
});

/** Bars past the palette's end are hatched. */
const hatching = at =>
  at < COLOURS.length
    ? undefined
    : { color: "#fff", dashArrayX: [1, 0], dashArrayY: [2, 4], rotation: (Math.floor(at / COLOURS.length) * Math.PI) / 4 };

/** A series that draws its own shapes for each point. The encoding says which of its fields lie along which axis. */
const shapes = (series, encode, draw) => ({
  type: "custom",
  name: series.name,
  encode: { ...encode, tooltip: 1 },
  data: series.points.map(point => [point.at, point.value, point.low, point.high]),
  renderItem: (item, api) => ({ type: "group", children: draw(series.points[item.dataIndex], api) }),
});

const DRAWINGS = {
  BARS(chart) {
    const values = pointsOf(chart).map(point => point.value);
    const wide = Math.min(...values) > 0 && Math.max(...values) > 200 * Math.min(...values);
    const floor = wide ? 10 ** Math.ceil(Math.log10(Math.min(...values)) - 1.2) : 0;
    const bar = (slot, decal) => (point, api) => {
      const at = value => [api.coord([value, point.at])[0], api.coord([value, point.at])[1] + 18 * slot];
      const [[left, y], [right], [end]] = [at(floor), at(point.value), at(point.high)];
      const text = readable(point.value, chart.unit);
      return [
        { type: "rect", shape: { x: left, y: y - 7, width: right - left, height: 14 }, style: { fill: api.visual("color"), decal } },
        segment(at(point.low), at(point.high), "#000"),
        { type: "text", x: end + 5, y, style: { text, fill: INK, verticalAlign: "middle", fontSize: 11 } },
      ];
    };
    const middle = (chart.series.length - 1) / 2;
    return {
      height: 56 + chart.categories.length * (12 + 18 * chart.series.length),
      grid: { left: 8, right: 56, bottom: 24 },
      xAxis: valueAxis(chart, wide ? "log" : "value", 26, { min: floor }),
      yAxis: rowAxis(chart.categories),
      series: chart.series.map((series, at) => ({
        ...shapes(series, { x: [1, 2, 3], y: 0 }, bar(at - middle, hatching(at))),
        itemStyle: { decal: hatching(at) },
      })),
    };
  },

  CURVES: chart => ({
    height: 240,
    xAxis: axis("value", chart.across, 26, { max: Math.ceil(pointsOf(chart).reduce((most, point) => Math.max(most, point.at), 0)) }),
    yAxis: valueAxis(chart, "value", 44),
    series: chart.series.map((series, at) => ({ ...line(series, at), showSymbol: false })),
  }),

  SPEED_UP(chart) {
    const most = Math.max(2, ...pointsOf(chart).map(point => point.at));
    const whisker = (point, api) => [
      segment(api.coord([point.at, point.low]), api.coord([point.at, point.high]), api.visual("color")),
    ];
    const ideal = { type: "line", name: "ideal", data: [[1, 1], [most, most]], symbol: "none", color: "#8a94a0" };
    return {
      xAxis: axis("value", chart.across, 26, { min: 1, max: most, minInterval: 1 }),
      yAxis: valueAxis(chart, "value", 32, { name: "speed-up" }),
      series: [
        ...chart.series.map(line),
        { ...ideal, lineStyle: { width: 1 } },
        ...chart.series.map(series => shapes(series, { x: 0, y: [1, 2, 3] }, whisker)),
      ],
    };
  },

  HEAT(chart) {
    const cells = chart.series.flatMap((series, row) => series.points.map(point => [point.at, row, point.value]));
    return {
      tooltip: { show: false },
      xAxis: axis("category", chart.across, 26, { data: chart.categories }),
      yAxis: rowAxis(chart.series.map(series => series.name)),
      visualMap: { show: false, min: 0, max: Math.max(1, ...cells.map(cell => cell[2])), inRange: { color: ["#f3f7fb", "#6aa7dc"] } },
      series: [{ type: "heatmap", data: cells, label: { show: true, formatter: cell => readable(cell.value[2]) } }],
    };
  },

  BY_DEPTH: chart => ({
    xAxis: axis("category", chart.across, 26, { data: chart.categories }),
    yAxis: valueAxis(chart, "value", 36, { name: "speed-up" }),
    series: chart.series.map(line),
  }),

  LATENCY: chart => ({
    xAxis: axis("category", chart.across, 26, { data: chart.categories, boundaryGap: false }),
    yAxis: valueAxis(chart, "log", 0),
    series: chart.series.map(line),
  }),

  TIMELINE(chart) {
    const pitch = Math.max(3, Math.min(26, 800 / chart.categories.length));
    const span = (point, api) => {
      const [[left, y], [right]] = [api.coord([point.low, point.at]), api.coord([point.high, point.at])];
      const height = (point.value === 0 ? 1 : 0.7) * pitch;
      // A hair's gap keeps neighbouring tasks apart.
      const shape = { x: left, y: y - height / 2, width: Math.max(1.5, right - left - 1), height };
      return [{ type: "rect", shape, style: { fill: api.visual("color") } }];
    };
    return {
      height: 42 + pitch * chart.categories.length,
      grid: { left: 8, right: 24, bottom: 8 },
      xAxis: valueAxis(chart, "value", 26, { min: 0, splitNumber: 6 }),
      yAxis: rowAxis(chart.categories),
      series: chart.series.map(series => shapes(series, { x: [2, 3], y: 0 }, span)),
    };
  },
};

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "12px sans-serif";

/** Drops the middle of a name that is too wide, since names differ at their ends. */
function shortened(name, width) {
  const half = Math.floor((name.length * width) / ruler.measureText(name).width / 2) - 2;
  return ruler.measureText(name).width <= width ? name : `${name.slice(0, half)}…${name.slice(-half)}`;
}

/** The legend wraps, so that it shows every series. This is the room that it needs. */
function legendHeight(names, width) {
  let [rows, used] = [0, Infinity];
  for (const name of names) {
    const item = 40 + Math.min(ruler.measureText(name).width, width - 50);
    [rows, used] = used + item > width - 10 ? [rows + 1, item] : [rows, used + item];
  }
  return 24 * rows;
}

function draw(element, chart, width) {
  const { height = 280, grid, ...options } = DRAWINGS[chart.kind](chart);
  const names = [...new Set(options.series.map(series => series.name).filter(Boolean))];
  const top = 12 + legendHeight(names, width);
  echarts.dispose(element);
  const drawing = echarts.init(element, null, { renderer: "svg", width, height: height + top });
  drawing.setOption({
    animation: false,
    backgroundColor: "#fff",
    color: COLOURS,
    legend: { data: names, left: 0, itemHeight: 10, formatter: name => shortened(name, width - 50) },
    grid: { left: 32, right: 20, top, bottom: 28, containLabel: true, ...grid },
    // Tooltips are drawn rather than built from HTML, so a name in one stays text.
    tooltip: { renderMode: "richText", confine: true, valueFormatter: value => readable(value, chart.unit) },
    ...options,
  });
  return drawing;
}

/** The same at any size of window, and without its title, which a paper gives as a caption. */
function asSvg(chart) {
  const sheet = document.createElement("div");
  const drawing = draw(sheet, chart, PAPER_WIDTH);
  drawing.getZr().refreshImmediately();
  const svg = sheet.querySelector("svg");
  svg.removeAttribute("style");
  svg.setAttribute("viewBox", `0 0 ${PAPER_WIDTH} ${drawing.getHeight()}`);
  const text = new XMLSerializer().serializeToString(svg);
  drawing.dispose();
  return text;
}

for (const element of document.querySelectorAll("[data-chart]")) {
  const chart = JSON.parse(element.dataset.chart);
  const fit = () => draw(element, chart, element.clientWidth);
  fit();
  addEventListener("resize", fit);
  const link = element.nextElementSibling;
  link.download = `${chart.title.replace(/\W+/g, "-")}.svg`;
  link.addEventListener("click", () => (link.href = `data:image/svg+xml,${encodeURIComponent(asSvg(chart))}`));
}
