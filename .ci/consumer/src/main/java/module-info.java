module consumer {
    requires dev.tempter.parallel;
}
