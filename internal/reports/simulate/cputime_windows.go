package simulate

import (
	"syscall"
	"time"
)

// cpuTime returns the CPU time that the process has used.
func cpuTime() time.Duration {
	// Neither call can fail for the calling process.
	process, _ := syscall.GetCurrentProcess()
	var created, exited, kernel, user syscall.Filetime
	_ = syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	return durationOf(kernel) + durationOf(user)
}

// durationOf reads a length of time. Filetime's own method takes it for a date.
func durationOf(t syscall.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
