//go:build e2e

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// project is a scratch repository with a copy of the game in it.
type project struct {
	home
	top string
}

func newProject(h home) project {
	t, p := h.t, project{home: h}
	p.top = p.path("oncemore")
	for name := range strings.SplitSeq(must(t, command(root, nil, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")), "\x00") {
		data, err := fs.ReadFile(os.DirFS(root), name)
		if err == nil { // The list also has files that have been deleted.
			p.write("oncemore/"+name, string(data))
		}
	}
	p.git("init", "--quiet")
	return p
}

// variables keeps the developer's own git settings out. With -trimpath, the build cache serves a copy in any folder.
func (p project) variables(more ...string) []string {
	return append(slices.Concat(more, p.env), "CGO_ENABLED=0", "GOFLAGS="+os.Getenv("GOFLAGS")+" -trimpath -buildvcs=false", "GIT_CONFIG_GLOBAL="+os.DevNull,
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
}

func (p project) git(args ...string) string {
	p.t.Helper()
	return strings.TrimSpace(must(p.t, command(p.top, p.variables(), "git", args...)))
}

func (p project) commit(message string) (id string) {
	p.git("add", "--all")
	p.git("commit", "--quiet", "--message", message)
	return p.git("rev-parse", "HEAD")
}

// innocent commits a change that does no harm.
func (p project) innocent() {
	p.write("oncemore/after-"+p.git("rev-parse", "HEAD")+".txt", "Nothing is wrong here.")
	p.commit("Add a note")
}

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// follow runs the guide's recipe that has the given words in it, as a reader would paste it.
func (p project) follow(words string, variables ...string) (output string, err error) {
	p.t.Helper()
	page, err := os.ReadFile(filepath.Join(root, "docs", "bug-reports.md"))
	check(p.t, err)
	blocks := shellBlock.FindAllStringSubmatch(string(page), -1)
	at := slices.IndexFunc(blocks, func(block []string) bool { return strings.Contains(block[1], words) })
	if at < 0 {
		p.t.Fatalf("the guide has no recipe with %q", words)
	}
	out, err := command(p.top, p.variables(variables...), "sh", "-ec", blocks[at][1]).CombinedOutput()
	return string(out), err
}

// bug is a planted fault, and how it comes to light.
type bug struct {
	fault string
	// report plays the buggy game, and returns what the player sends.
	report func(g *guest) string
	// reproduced is what verify says of that report on the buggy build.
	reproduced string
}

// ledge is a pit that a jump at the last moment clears.
const ledge = `{"format": 1, "name": "Ledge", "rows": [
  "#......................................#",
  "#......................................#",
  "#......................................#",
  "#......................................#",
  "#......................................#",
  "#.P...................................G#",
  "##########....##########################"]}`

// lateJump leaves that ledge, and jumps five ticks later.
var lateJump = []string{"49 x=1", "12 x=1 jump", "60 x=1"}

var bugs = []bug{{
	fault: "short coyote time",
	report: func(g *guest) string {
		g.play(lateJump, 0, jump)
		return "(" + strings.TrimSpace(g.oncemore("link", g.export(), "--base", "http://localhost:8080/")) + ")."
	},
	reproduced: `exact: death \(pit\)`,
}, {
	fault: "bad index on a dash",
	report: func(g *guest) string {
		must(g.t, command(g.dir, nil, "zip", "-j", "crash.zip", dashIntoACrash(g)))
		return g.path("crash.zip")
	},
	reproduced: `exact: crash .*index out of range \[0\].*still crashes`,
}, {
	fault:      "hang on a dash",
	report:     dashIntoACrash,
	reproduced: `exact: .*still hangs at tick 1\n  stuck in .*\(\*World\)\.Step`,
}}

func dashIntoACrash(g *guest) string {
	g.wait(20)
	g.set(dash, true)
	status, files := g.exit(), g.glob(replays+"/*crash*.json")
	if status != 2 || len(files) != 1 {
		g.t.Fatalf("it ended with status %d, leaving %q", status, files)
	}
	return files[0]
}

func TestTheGuideLeadsFromAPlayersReportToTheCommitAndAGuard(t *testing.T) {
	t.Parallel()
	for _, b := range bugs {
		t.Run(b.fault, func(t *testing.T) {
			t.Parallel()
			buildPlanted(t) // The builds of the recipes then find their packages in the cache.
			p := newProject(newHome(t).withFault(b.fault))
			good := p.commit("Start")
			p.innocent()
			p.innocent()
			for name, source := range plantedFiles(t) {
				p.write("oncemore/"+name, source)
			}
			planted := p.commit("Plant a " + b.fault)
			p.innocent()
			broken := p.write("oncemore/broken.go", "package main\n\nfun broken() {}\n")
			p.commit("Break the build")
			check(t, os.Remove(broken))
			p.commit("Mend the build")
			p.innocent()
			p.innocent()

			player := newHome(t).withFault(b.fault)
			report := b.report(player.startBinary(buildPlanted(t, guestTag), false, "--level", player.write("ledge.json", ledge)))

			out, err := p.follow("$REPORT", "REPORT="+report)
			if err != nil || !regexp.MustCompile(b.reproduced).MatchString(out) {
				t.Fatalf("reproducing it gives %v:\n%s", err, out)
			}
			out, err = p.follow("git bisect", "GOOD="+good)
			if err != nil || !strings.Contains(out, planted+" is the first bad commit") {
				t.Fatalf("bisect gives %v, and does not find %s:\n%s", err, planted, out)
			}
			out, err = p.follow("--expect")
			if err == nil || !strings.Contains(out, `late-jump.json","status":"changed"`) {
				t.Errorf("the guard does not fail before the fix:\n%s", out)
			}
			p.git("revert", "--no-edit", planted)
			out, err = p.follow("--expect")
			if err != nil {
				t.Errorf("the guard fails after the fix:\n%s", out)
			}
		})
	}
}
