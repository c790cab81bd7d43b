package command_test

import (
	"archive/zip"
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/internal/reports/reportstest"
)

// sent is a file as a player sends it. Its date and its file's time are in minutes after noon.
type sent struct {
	name, script, note string
	date, modified     int
}

func afterNoon(minutes int) time.Time { return time.Date(2027, 1, 1, 12, minutes, 0, 0, time.UTC) }

// triageOf returns the page of some files, which must be the same whether they are in a folder or a zip.
func triageOf(t *testing.T, wantTotal string, files ...sent) string {
	t.Helper()
	toy := setUp(t)
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.Mkdir("in", 0o755))
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		r := reportstest.Run(f.script)
		r.Note, r.Date = f.note, afterNoon(f.date).Format(time.RFC3339)
		data, err := toy.game.Encode(r)
		must(err)
		write(t, "in/"+f.name, string(data))
		must(os.Chtimes("in/"+f.name, time.Time{}, afterNoon(f.modified)))
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: f.name, Modified: afterNoon(f.modified)})
		must(err)
		_, err = entry.Write(data)
		must(err)
	}
	must(archive.Close())
	write(t, "in.zip", packed.String())
	toy.run("triage in -o folder.html", 0, wantTotal)
	toy.run("triage in.zip -o zip.html", 0, wantTotal)
	page := strings.ReplaceAll(read(t, "folder.html"), `in\`, "in/")
	if strings.ReplaceAll(read(t, "zip.html"), "in.zip", "in") != page {
		t.Error("the zip gives another page than the folder")
	}
	return page
}

func notesIn(page string) string {
	var notes []string
	for _, match := range regexp.MustCompile(`(?s)<blockquote>(.*?)</blockquote>`).FindAllStringSubmatch(page, -1) {
		notes = append(notes, match[1])
	}
	return strings.Join(notes, "|")
}

func TestTheFilesOfOneAttemptAreOneReportWithItsLatestNote(t *testing.T) {
	const dies, first, second = "3 walk=1, 9 walk=-1", "20270101-120001-000-line-death-zzzzzz.json", "20270101-120030-000-line-death-aaaaaa.json"
	for name, c := range map[string]struct {
		files []sent
		total string
		// The notes on the card, and then those in its list of files.
		shown, listed string
	}{
		"a download, and another with a note": {
			[]sent{{first, dies, "", 0, 0}, {second, dies, "new", 0, 0}}, "1 report in 1 group, 0 diverged, 0 unreadable, 1 copy", "new", "new",
		},
		"the game's names count for more than the files' times": {
			[]sent{{first, dies, "old", 0, 9}, {second, dies, "new", 0, 1}}, "1 report", "new", "new|old",
		},
		"so do a browser's numbers": {
			[]sent{{"x.json", dies, "old", 0, 9}, {"x (2).json", dies, "older", 0, 5}, {"x (10).json", dies, "new", 0, 1}}, "2 copies", "new", "new|older|old",
		},
		"renamed files go by their times": {
			[]sent{{"a.json", dies, "new", 0, 9}, {"b.json", dies, "somebody else", 0, 1}}, "1 report", "new", "new|somebody else",
		},
		"a note that was only added to is shown once": {
			[]sent{{"x.json", dies, "I fell", 0, 0}, {"x(1).json", dies, "I fell twice", 0, 0}}, "1 report", "I fell twice", "I fell twice",
		},
		"a later copy with no note loses none": {
			[]sent{{"x.json", dies, "kept", 0, 0}, {"x (1).json", dies, "", 0, 1}}, "1 report", "kept", "kept",
		},
		"an export in a pause is dated afresh": {
			[]sent{{"a.json", "3 walk=1", "new", 2, 0}, {"b.json", "3 walk=1", "", 1, 0}}, "1 report", "new", "new",
		},
		"an export in play is carried on": {
			[]sent{{"a.json", "2 walk=1", "early", 0, 0}, {"b.json", "3 walk=1, 1 walk=-1", "", 1, 0}, {"c.json", dies, "new", 2, 0}}, "1 report", "new", "new|early",
		},
		"the same death at another time is another attempt": {
			[]sent{{"a.json", dies, "one", 0, 0}, {"b.json", dies, "two", 1, 0}}, "2 reports in 1 group, 0 diverged, 0 unreadable\n", "one|two", "one|two",
		},
	} {
		t.Run(name, func(t *testing.T) {
			card, list, _ := strings.Cut(triageOf(t, c.total, c.files...), `<details class="fold">`)
			if notesIn(card) != c.shown || notesIn(list) != c.listed {
				t.Errorf("the card has the notes %q and its list %q, want %q and %q", notesIn(card), notesIn(list), c.shown, c.listed)
			}
			if c.listed != c.shown && !strings.Contains(list, "more note") {
				t.Error("the folded list does not say that it has more notes")
			}
			for _, f := range c.files {
				if !strings.Contains(list, f.name) {
					t.Errorf("%s is not listed", f.name)
				}
			}
		})
	}
}

func TestAStopIsNoPartOfARunThatWentAnotherWayOrCameBeforeIt(t *testing.T) {
	triageOf(t, "3 reports in 2 groups", sent{name: "a.json", script: "4 walk=1"}, sent{name: "b.json", script: "3 walk=1, 9 walk=-1", date: 1},
		sent{name: "c.json", script: "2 walk=1", date: 2})
}

func TestANoteKeepsItsLinesAndStaysText(t *testing.T) {
	page := triageOf(t, "1 report", sent{name: "a.json", script: "1 walk=-1", note: "one\ntwo\r\n\r\n<b>three\u2028\x1bfour\n"})
	const lines = "one\ntwo\n\n&lt;b&gt;three\n\\x1bfour"
	if got := notesIn(page); got != lines+"|"+lines || !regexp.MustCompile(`blockquote \{[^}]*white-space: pre-line`).MatchString(page) {
		t.Errorf("the notes are %q", got)
	}
}
