int step(int i) { return i + 1; }
