package worldtest

import (
	"os"
	"runtime/debug"
	"strings"
)

// Tests of worlds make much garbage and keep little, so collecting it less often saves up to a
// quarter of their time. Benchmarks measure the game as it is shipped.
func init() {
	if !strings.Contains(strings.Join(os.Args, " "), "-test.bench") {
		debug.SetGCPercent(400)
	}
}
