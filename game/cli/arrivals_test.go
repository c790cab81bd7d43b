package cli_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/oncemore/game/cli"
)

// These tests take one report through every way of arriving, and every command.

func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func gzipOf(from io.Reader) string {
	var packed strings.Builder
	w := ok(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	ok(io.Copy(w, from))
	return ok(&packed, w.Close()).String()
}

func gzipped(text string) string { return gzipOf(strings.NewReader(text)) }

type files map[string]string

func zipped(entries files) string {
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		ok(io.WriteString(ok(w.Create(name)), entries[name]))
	}
	return ok(&packed, w.Close()).String()
}

// workIn makes an otherwise empty folder the working one.
func workIn(t testing.TB, contents files) {
	t.Chdir(t.TempDir())
	for name, text := range contents {
		ok(0, os.MkdirAll(filepath.Dir(name), 0o755))
		ok(0, os.WriteFile(name, []byte(text), 0o644))
	}
}

func oncemore(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = cli.Run(args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

const site = "https://example.org/play/"

// sample returns a death as a file, as a link, and as the first release's link.
func sample() (file, link, oldLink string) {
	file = string(ok(os.ReadFile(root + "/docs/reports/spikes.json")))
	link, _, _ = oncemore(file, "link", "-", "--base", site)
	return file, strings.TrimSpace(link), strings.TrimSpace(string(ok(os.ReadFile("testdata/release-1.link"))))
}

func wrapped(link, between string) string {
	return strings.Join(regexp.MustCompile(".{1,72}").FindAllString(link, -1), between)
}

// arrival is an argument, and what lies in the folder or on standard input for it.
type arrival struct {
	arg   string
	files files
}

func arrivals() map[string]arrival {
	file, link, oldLink := sample()
	alone := func(name, text string) arrival { return arrival{name, files{name: text}} }
	other := string(ok(os.ReadFile(root + "/docs/reports/hole.json")))
	return map[string]arrival{
		"a file":                       alone("a.json", file),
		"a link":                       {arg: link},
		"a link of the first release":  {arg: oldLink},
		"a link at the end of a line":  {arg: "(" + link + ")."},
		"a link with %20 from wraps":   {arg: wrapped(link, "%20")},
		"a link inside a redirect":     {arg: "https://example.org/out?to=" + strings.Replace(link, "#", "%23", 1) + "&from=mail"},
		"a fragment alone":             {arg: strings.TrimPrefix(link, site+"#")},
		"a file renamed to .txt":       alone("a.txt", file),
		"a fenced file in a message":   alone("a.txt", "It went wrong:\n```json\n"+file+"```\nThanks"),
		"a link in a message":          alone("a.txt", "See ["+link+"]("+link+"), and thanks\n"),
		"a wrapped and quoted link":    alone("mail.eml", "> "+wrapped(oldLink, "\r\n> ")+"\r\n> Sent from my phone"),
		"a link in UTF-16":             alone("A.TXT", ok(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(link+"\r\n"))),
		"a file on standard input":     alone("-", file),
		"a link on standard input":     alone("-", link+"\n"),
		"a gzip":                       alone("a.json.gz", gzipped(file)),
		"a gzip of a link":             alone("a.GZ", gzipped(link)),
		"a zip":                        alone("a.zip", zipped(files{"a.json": file})),
		"a zip from a Mac":             alone("a.zip", zipped(files{"bug/": "", "bug/a.json": file, "__MACOSX/bug/._a.json": "\x00\x05", "bug/shot.png": "PNG"})),
		"a zip of a gzip of a link":    alone("a.zip", zipped(files{`..\up\a.txt.gz`: gzipped(link)})),
		"one of a zip, by name":        {"a.zip/in/a.json", files{"a.zip": zipped(files{"in/a.json": file, "in/a.json.txt": other})}},
		"one of two in a text":         {"a.txt#2", files{"a.txt": other + "\nand " + link}},
		"a folder with one and others": {"in", files{"in/deep/a.txt": link, "in/readme.txt": "Hello", "in/log.tar.gz": "?"}},
	}
}

// commands is each that takes a replay, and what it must then print and write.
func commands(file, link string) []struct{ line, prints, writes string } {
	const death = `death (spikes) at cell 32,28`
	return []struct{ line, prints, writes string }{
		{"verify", "exact: " + death + ", tick 159, hash d8b531b85c29963a", ""},
		{"verify --latest --expect death", "same: " + death, ""},
		{"inspect", "Scripted", ""},
		{"inspect --tick 150", "player.x            243", ""},
		{"explain -o out", "fix: Jump", `"inputs"`},
		{"shrink -o out", "1 line", `"place": "32,28"`},
		{"render -o out.png", "tick 159", "PNG"},
		{"link --base " + site, link, ""},
		{"unpack -o out", death, file},
		{"triage -o out", "1 report in 1 group, 0 diverged, 0 unreadable", "Scripted"},
		// With no display, these get as far as the window. The end-to-end tests go on from there.
		{"watch", "cannot open a window", ""},
		{"", "cannot open a window", ""},
	}
}

// run runs a command in this process or, if it would open a window, in one with no display.
func (a arrival) run(t *testing.T, line string) (printed string, status int) {
	args := append(strings.Fields(line), a.arg)
	if line != "" && line != "watch" {
		stdout, stderr, status := oncemore(a.files["-"], args...)
		return stdout + stderr, status
	}
	if runtime.GOOS != "linux" {
		t.Skip("there is always a display")
	}
	cmd := exec.Command("oncemore", args...)
	cmd.Env, cmd.Stdin = []string{}, strings.NewReader(a.files["-"])
	out, _ := cmd.CombinedOutput()
	return string(out), 0
}

func TestEveryWayOfArrivingWorksInEveryCommand(t *testing.T) {
	file, link, _ := sample()
	for name, a := range arrivals() {
		for _, c := range commands(file, link) {
			t.Run(name+"/"+c.line, func(t *testing.T) {
				workIn(t, a.files)
				before := ok(filepath.Glob("*"))
				printed, status := a.run(t, c.line)
				if status != 0 || !strings.Contains(printed, c.prints) {
					t.Errorf("it ends with %d, and prints\n%s", status, printed)
				}
				for _, made := range ok(filepath.Glob("*")) {
					if !slices.Contains(before, made) && (c.writes == "" || !strings.HasPrefix(made, "out")) {
						t.Errorf("it made %s", made)
					}
				}
				if c.writes != "" && !bytes.Contains(ok(os.ReadFile(ok(filepath.Glob("out*"))[0])), []byte(c.writes)) {
					t.Errorf("its output lacks %.60q", c.writes)
				}
			})
		}
	}
}

func TestAMixedFolderIsAllReadAndWhatIsSkippedIsCountedAndCanBeListed(t *testing.T) {
	file, link, oldLink := sample()
	workIn(t, files{
		"in/a.json": file, "in/b.txt": file, "in/c.txt": link, "in/d.txt": "Look: " + oldLink + ").", "in/f.json.gz": gzipped(file),
		"in/e.zip": zipped(files{"e.json": file, "__MACOSX/._e.json": "\x00"}), "in/shot.png": "PNG", "in/notes.txt": "No link.",
	})
	for line, want := range map[string]string{
		"triage in -o page.html": "1 report in 1 group, 0 diverged, 0 unreadable, 3 skipped, 5 copies\n",
		"verify in":              "9 files: 6 exact, 3 skipped (--skipped lists them)\n",
		"verify in --skipped":    "e.zip/__MACOSX/._e.json: skipped: macOS metadata\n",
		"verify in --json":       "3 skipped (--skipped lists them)\n",
		"inspect in/e.zip":       "1 other file skipped",
	} {
		if stdout, stderr, status := oncemore("", strings.Fields(line)...); status != 0 || !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s ends with %d, and prints\n%s%s", line, status, stdout, stderr)
		}
	}

	// A script that reads the lines of JSON meets no new status, and can open each file by its name.
	lines, _, _ := oncemore("", "verify", "in", "--json")
	for line := range strings.Lines(lines) {
		var v struct{ File, Status string }
		ok(0, json.Unmarshal([]byte(line), &v))
		if _, stderr, status := oncemore("", "inspect", v.File); v.Status != "exact" || status != 0 {
			t.Errorf("%s then gives %s", line, stderr)
		}
	}
	if _, stderr, status := oncemore("", "inspect", "in"); status != 2 || !strings.Contains(stderr, "takes one at a time, and this is 6") {
		t.Errorf("inspect of the folder ends with %d: %s", status, stderr)
	}
}

type spaces struct{}

func (spaces) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}
