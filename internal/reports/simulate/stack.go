package simulate

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"time"

	"example.com/oncemore/replay"
)

// goroutine is how one starts in a dump of stacks, such as "goroutine 7 ".
type goroutine string

func currentGoroutine() goroutine {
	dump := make([]byte, 64)
	name, _, _ := strings.Cut(string(dump[:runtime.Stack(dump, false)]), "[")
	return goroutine(name)
}

type call struct{ function, place string }

// A loop calls many things. The calls that several samples share end at the loop itself.
const (
	samples     = 8
	sampleEvery = 5 * time.Millisecond
)

// activity is what a goroutine does over several samples.
type activity int

const (
	waiting activity = iota
	computing
	alternating
)

// stuckIn returns the calls that g stays in, the innermost first, and what it does there.
func (g goroutine) stuckIn() (shared []call, doing activity) {
	shared, doing = g.sample()
	for range samples - 1 {
		time.Sleep(sampleEvery)
		calls, now := g.sample()
		shared = sharedCallers(shared, calls)
		if now != doing {
			doing = alternating
		}
	}
	return shared, doing
}

// describe words calls as the stack of a panic has them.
func describe(calls []call) (stack []string) {
	for _, c := range calls {
		stack = append(stack, fmt.Sprintf("%s (%s)", c.function, c.place))
	}
	return stack
}

func inSimulation(c call) bool {
	library := reflect.TypeFor[replay.Hang]().PkgPath()
	return strings.HasPrefix(c.function, library+".") || strings.HasPrefix(c.function, library+"/explore.")
}

func sharedCallers(a, b []call) []call {
	n := 0
	for n < min(len(a), len(b)) && a[len(a)-1-n].function == b[len(b)-1-n].function {
		n++
	}
	return a[len(a)-n:]
}

// callLines matches a function with its arguments, and its file and line under it.
var callLines = regexp.MustCompile(`(?m)^(\S+)\([^()\n]*\)\n\t(.+:\d+)`)

// sample returns g's calls, and whether it is waiting or computing. It has no calls if it has ended.
func (g goroutine) sample() (calls []call, doing activity) {
	dump := make([]byte, 1<<20)
	_, trace, _ := strings.Cut(string(dump[:runtime.Stack(dump, true)]), "\n\n"+string(g))
	trace, _, _ = strings.Cut(trace, "\n\n")
	for _, match := range callLines.FindAllStringSubmatch(trace, -1) {
		if !strings.HasPrefix(match[1], "runtime.") {
			calls = append(calls, call{match[1], path.Base(match[2])}) // A folder may hold a user's name.
		}
	}
	if strings.HasPrefix(trace, "[run") { // Running or runnable.
		return calls, computing
	}
	return calls, waiting
}
