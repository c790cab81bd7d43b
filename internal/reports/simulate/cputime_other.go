//go:build !unix && !windows

package simulate

import "time"

// cpuTime is unknown in a browser. It has one thread, so an endless loop stops the watch too.
func cpuTime() time.Duration { return 0 }
