package simulate

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"example.com/oncemore/internal/reports/reportstest"
)

// debuggeeVariable makes the test binary a program under a debugger, and names its Step.
const debuggeeVariable = "SIMULATE_DEBUGGEE"

// debuggeeLimit gives a look every 20 ms.
const debuggeeLimit = 600 * time.Millisecond

var debuggeeSteps = map[string]func(){
	"lines": stepThroughLines,
	"lines on another goroutine": func() {
		done := make(chan struct{})
		go func() {
			defer close(done)
			stepThroughLines()
		}()
		<-done
	},
	"lines, then an endless loop": func() {
		stepThroughLines()
		spin(new(atomic.Bool))
	},
	"lines, then an endless wait": func() {
		stepThroughLines()
		select {}
	},
}

// stepThroughLines does what a debugger's "next" does to a process: all of its threads
// run for a moment, and then all of them stop until the developer goes on.
func stepThroughLines() {
	runtime.LockOSThread()
	for range 100 {
		for start := time.Now(); time.Since(start) < time.Millisecond; {
			helper()
		}
		_ = syscall.Tgkill(os.Getpid(), syscall.Gettid(), syscall.SIGSTOP) // A thread may always signal itself.
	}
}

func TestMain(m *testing.M) {
	step, debugged := debuggeeSteps[os.Getenv(debuggeeVariable)]
	if !debugged {
		os.Exit(m.Run())
	}
	stuck := simulate(debuggeeLimit, func(w *reportstest.ToyWorld) {
		if w.X == 3 {
			step()
		}
	})
	fmt.Println("hung:", stuck != nil)
}

// debug runs one of debuggeeSteps in a process, holds that at each line, and returns what it prints.
func debug(t *testing.T, step string, hold time.Duration) string {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = output.Close() }()
	debuggee := exec.Command(os.Args[0])
	debuggee.Env, debuggee.Stdout, debuggee.Stderr = append(os.Environ(), debuggeeVariable+"="+step), output, output
	if err := debuggee.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = debuggee.Process.Kill() }).Stop()
	for status := syscall.WaitStatus(0); ; {
		if _, err := syscall.Wait4(debuggee.Process.Pid, &status, syscall.WUNTRACED, nil); err != nil {
			t.Fatal(err)
		}
		if !status.Stopped() {
			break
		}
		time.Sleep(hold)
		_ = debuggee.Process.Signal(syscall.SIGCONT) // The next wait tells if it has ended.
	}
	printed, err := os.ReadFile(output.Name())
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(printed))
}

func TestSteppingInADebuggerIsNoHangButAHangAfterItIs(t *testing.T) {
	t.Parallel()
	// A developer who reads each line holds the process past the next look. One who keeps the key down does not.
	const reading, keyDown = 35 * time.Millisecond, 9 * time.Millisecond
	for _, c := range []struct {
		step string
		hold time.Duration
		hung bool
	}{
		{"lines", reading, false},
		{"lines", keyDown, false},
		{"lines on another goroutine", reading, false},
		{"lines, then an endless loop", 0, true},
		{"lines, then an endless wait", 0, true},
	} {
		t.Run(fmt.Sprint(c.step, ", held for ", c.hold), func(t *testing.T) {
			t.Parallel()
			if got, want := debug(t, c.step, c.hold), fmt.Sprint("hung: ", c.hung); got != want {
				t.Errorf("it prints %q, want %q", got, want)
			}
		})
	}
}
