//go:build !js

package kit

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

func foldersIn(dir string) storage.Folders {
	return storage.Folders{Data: storage.Disk(dir), Replays: []storage.Folder{storage.Disk(filepath.Join(dir, "replays"))}}
}

// onlyTrace returns the one stack trace among the replays, which must name no folder.
func onlyTrace(t *testing.T, dir string) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "replays", "*-crash.txt"))
	if len(paths) != 1 {
		t.Fatalf("the traces are %q", paths)
	}
	data, err := os.ReadFile(paths[0])
	here, _ := os.Getwd()
	if trace := string(data); err != nil || strings.Contains(trace, "/ann") || strings.Contains(trace, filepath.ToSlash(here)) || strings.Contains(trace, "\t/") {
		t.Errorf("the trace names a folder, or was not read (%v):\n%s", err, trace)
	}
	return string(data)
}

const privatePanic = "open /home/ann/games/kite.png: no ink"

func TestTheTraceOfACrashWithNoAttemptNamesNoFolder(t *testing.T) {
	dir := t.TempDir()
	r := start(t, desktop, foldersIn(dir))
	r.Guard(replay.InUpdate, func() { panic(privatePanic) })
	r.close()
	record, err := os.ReadFile(filepath.Join(dir, "last-crash.json"))
	if trace := onlyTrace(t, dir); !strings.Contains(trace, "panic: open kite.png: no ink") || !strings.Contains(trace, "crash_test.go:") {
		t.Errorf("the trace is\n%s", trace)
	}
	if err != nil || !strings.Contains(string(record), `"open kite.png: no ink"`) {
		t.Errorf("the next start is told %s, %v", record, err)
	}
}

func overflow(depth int) int { return overflow(depth+1) + 1 } //nolint:staticcheck // It never returns.

// fatalFaults are what no guard can catch, by the message that each should be reported with.
var fatalFaults = map[string]func(){
	"stack overflow": func() {
		debug.SetMaxStack(1 << 20)
		os.Exit(overflow(0))
	},
	"open kite.png: no ink": func() {
		go panic(privatePanic)
		select {}
	},
}

func TestAFatalErrorIsReportedAtTheNextStartWithItsTraceAndItsAttempt(t *testing.T) {
	if fault := fatalFaults[os.Getenv("KIT_FAULT")]; fault != nil { // This is the process that dies.
		r := start(t, desktop, foldersIn(os.Getenv("KIT_FOLDER")), ebiten.KeySpace).wait(1).tap(ebiten.KeySpace).wait(38)
		r.Guard(replay.InUpdate, fault)
		return
	}
	for message := range fatalFaults {
		dir := t.TempDir()
		dying := exec.Command(os.Args[0], "-test.run", t.Name())
		dying.Env = append(os.Environ(), "KIT_FAULT="+message, "KIT_FOLDER="+dir)
		if out, err := dying.CombinedOutput(); err == nil {
			t.Fatalf("%s: the game did not die:\n%s", message, out)
		}
		next := start(t, desktop, foldersIn(dir)).wait(2)
		next.close()
		if trace := onlyTrace(t, dir); !strings.Contains(trace, message) || !strings.Contains(trace, "crash_test.go:") {
			t.Errorf("%s: the trace is\n%s", message, trace)
		}
		if printed := next.printed.String(); next.replay.Len() != 40 || !strings.Contains(printed, "The game crashed last time") || !strings.Contains(printed, "-crash.txt") {
			t.Errorf("%s: it shows %d ticks, and prints\n%s", message, next.replay.Len(), printed)
		}
		third := start(t, desktop, foldersIn(dir)).wait(2)
		third.close()
		if third.printed.Len() > 0 {
			t.Errorf("%s: the start after that prints\n%s", message, &third.printed)
		}
	}
}
