//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestAReportOpensInTheWindowHoweverItArrives(t *testing.T) {
	t.Parallel()
	h, path := newHome(t), demoPath(t, firstLevel)
	link := strings.TrimSpace(h.oncemore("link", path, "--base", "http://localhost/"))
	h.write("message.txt", "It happens here ("+link+").\n")
	must(t, command(h.dir, nil, "sh", "-ec", `zip -j a.zip "$0"; gzip <"$0" >a.json.gz`, path))
	for _, args := range [][]string{{link}, {path}, {"message.txt"}, {"a.zip"}, {"watch", "a.json.gz"}, {"watch", link}} {
		w := h.open(build(t), args...)
		w.awaitReplayMark()
		if got := w.stdout.after("Watching "); len(got) != 1 || !strings.HasSuffix(got[0], h.verify(path).Hash) || w.stop(syscall.SIGTERM) != 0 {
			t.Errorf("%.40q: it watches %q", args, got)
		}
	}
}

func TestLongWorkShowsProgressAndCtrlCStopsIt(t *testing.T) {
	t.Parallel()
	h, slow := newHome(t).withFault("slow ticks"), buildPlanted(t)
	path := h.path("long.json") // With slow ticks, it takes many minutes.
	h.oncemore("record", "--level", firstLevel, h.write("long.txt", "20000\n200 x=1"), "-o", path)
	for _, args := range []string{"verify", "explain", "inspect --tick 20000", "shrink -o out.json", "render -o out.gif", "triage -o out.html"} {
		// script gives the command a terminal.
		cmd, screen := h.command("script", "--quiet", "--return", "--command", fmt.Sprint("exec ", slow, " ", args, " ", path), "/dev/null"), &transcript{}
		keyboard, err := cmd.StdinPipe()
		check(t, err)
		cmd.Stdout = screen
		check(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Process.Kill() })
		eventually(t, "the bar of "+args, func() bool { return regexp.MustCompile(`\w+ +\d+% \|`).MatchString(screen.String()) })
		_, err = io.WriteString(keyboard, "\x03")
		check(t, err)
		_ = cmd.Wait()
		if status := cmd.ProcessState.ExitCode(); status != 128+int(syscall.SIGINT) || len(h.glob("out*")) != 0 {
			t.Errorf("%s ended with status %d, leaving %q", args, status, h.glob("out*"))
		}
	}

	w := h.open(slow, path)
	w.xdotool("sleep", "1")
	if status := w.stop(syscall.SIGINT); status != 0 || len(w.stdout.after("Watching ")) != 0 {
		t.Errorf("the window ended with status %d", status)
	}
}
