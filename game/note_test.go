package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// write types into the text box, and saves the note.
func (r *rig) write(text string) {
	r.t.Helper()
	r.in("the text box")
	r.machine.typed = text
	r.wait(1)
	if page, inBrowser := r.page.(*browser); inBrowser {
		*page.field += text
	}
	r.choose(enter)
}

// notes returns the note of each stored replay that ends in that way.
func (r *rig) notes(kind replay.Kind) (notes []string) {
	for _, file := range r.Archive.Files() {
		if saved := r.load(file); saved.Outcome.Kind == kind {
			notes = append(notes, saved.Note)
		}
	}
	return notes
}

func TestExportWorksInPlayAndANoteIsAddedToIt(t *testing.T) {
	r := inYard(t)
	r.script("10 x=1")
	if saved := r.exportNow(); saved.Outcome.Kind != replay.Stopped || saved.Date == "" {
		t.Errorf("exported %+v, dated %q", saved.Outcome, saved.Date)
	}
	r.tap(note)
	ticks := len(r.recorded())
	r.machine.typed = "r e\x1b<ü>x"
	r.tap(retry, export, erase) // The keys of those letters, which must only type.
	r.choose(enter)
	r.in("the pause menu")
	if got := r.lastExport().Note; got != "r e<ü>" || len(r.recorded()) != ticks {
		t.Errorf("the note is %q, and the attempt went on for %d ticks", got, len(r.recorded())-ticks)
	}
}

func TestANoteIsInEveryFileOfItsAttempt(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.choose(export, note)
	r.write("Too sharp")
	r.shows("The note is in")
	r.choose(export, view, export)
	if got := strings.Join(r.notes(replay.Death), "|"); got != "Too sharp|Too sharp|Too sharp|Too sharp" {
		t.Errorf("three exports and the automatic save have the notes %q", got)
	}
}

func TestANoteAfterMorePlayExportsTheAttemptAgain(t *testing.T) {
	r := inYard(t)
	r.script("10 x=1")
	r.exportNow()
	r.script("15 x=-1")
	r.tap(note)
	r.write("Just now")
	if got := r.lastExport(); got.Note != "Just now" || len(got.Frames) != 26 {
		t.Errorf("the file to send has %d ticks, and the note %q", len(got.Frames), got.Note)
	}
}

func TestANoteGoesToTheAttemptOnShowAndExportsIt(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.choose(export)
	r.press(retry)
	r.script(overSpikes)
	r.tap(note)
	r.write("Made it")
	if deaths, wins := strings.Join(r.notes(replay.Death), "|"), strings.Join(r.notes(replay.Goal), "|"); deaths != "|" || wins != "Made it|Made it" {
		t.Errorf("the death's files have the notes %q, and the win's %q", deaths, wins)
	}
}

func TestANoteFromTheMiddleOfAnAttemptOutlivesItsEndAndAKill(t *testing.T) {
	f := inMemory()
	r, disk := killable(t, f)
	r.script("10 x=1")
	r.tap(note)
	r.write("Watch this")
	r.tap(back)
	r.script(intoSpikes)
	if got := r.exportNow(); got.Note != "Watch this" || got.Outcome.Kind != replay.Death {
		t.Errorf("the %s has the note %q", got.Outcome.Kind, got.Note)
	}

	r.press(retry)
	r.script("10 x=1")
	r.tap(note)
	r.write("And this")
	disk.Kill()
	if got := recovered(t, f); len(got) != 1 || got[0].Note != "And this" {
		t.Errorf("it recovers %+v", got)
	}
}

func inYardInBrowser(t *testing.T) (*rig, *browser) {
	r := startInBrowser(t, inMemory(), Options{Level: new(worldtest.Setup(t, yard)), Seed: new(uint64(1))})
	return r, r.page.(*browser)
}

func TestInABrowserTheDownloadThatIsNamedAndTheLinkHaveTheNote(t *testing.T) {
	r, page := inYardInBrowser(t)
	r.script(intoSpikes)
	r.choose(export, note)
	r.write("Too sharp")
	named := r.lastExportPath()
	if !strings.Contains(string(page.downloads[named]), `"note": "Too sharp"`) {
		t.Errorf("%s has no note", named)
	}
	r.choose(share)
	r.shows("Link copied")
	linked, err := report.Read(catalog.Finder().Link(page.clipboard).Reports()[0], world.Decode)
	if err != nil || linked.Note != "Too sharp" {
		t.Errorf("the link gives %+v, %v", linked, err)
	}
}

func TestALinkThatIsTooLongForAChatSaysSoAndOffersTheFile(t *testing.T) {
	r, page := inYardInBrowser(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		r.hold(input.Frame{}.WithAxis(world.X, -random.Int32N(100)), 1)
	}
	r.choose(pause, share)
	r.shows("A long link was copied", "Export the file")
	if len(page.clipboard) <= report.ChatLimit {
		t.Errorf("the link has %d characters", len(page.clipboard))
	}
}

func TestTheViewerShowsAllOfALongNoteAsOftenAsItIsAsked(t *testing.T) {
	death := yardRun(t, intoSpikes)
	death.Note = "First " + strings.Repeat("and so on, ", 44) + "to the end"
	r := start(t, inMemory(), Options{Watch: death})
	r.settle()
	for range 2 {
		r.tap(note)
		r.shows("First and so on", "to the end")
		r.tap(back)
		r.in("the viewer")
	}

	death.Note = strings.Repeat("line\n", 30) + "the last"
	r = start(t, inMemory(), Options{Watch: death})
	r.choose(note, nextMark, nextMark)
	r.shows("the last", "lines 21 to 31 of 31")
}

func TestANoteIsWrittenBackToTheGamesOwnFilesAlone(t *testing.T) {
	f, theirs := inMemory(), fileOf(t, yardRun(t, intoSpikes))
	putReplay(t, f, "from-a-friend.json", theirs)
	r := start(t, f, Options{})
	r.choose(down, down, confirm)
	r.choose(confirm)
	r.tap(note)
	r.write("Mine")
	if got := strings.Join(r.notes(replay.Death), "|"); r.lastExport().Note != "Mine" || strings.Trim(got, "|") != "Mine" {
		t.Errorf("the notes are %q", got)
	}
}

func TestWhatArrivesWhileANoteIsTypedWaitsForIt(t *testing.T) {
	win := yardRun(t, overSpikes)
	for name, arrive := range map[string]func(*rig){
		"a drop on a desktop": func(r *rig) { r.drop(fstest.MapFS{"a.json": holding(fileOf(t, win))}) },
		"a drop":              func(r *rig) { r.drop(fstest.MapFS{"a.json": holding(fileOf(t, win))}) },
		"a link":              func(r *rig) { r.goTo(fragmentOf(t, win)) },
	} {
		for _, script := range []string{intoSpikes, "10 x=1"} {
			t.Run(name+" after "+script, func(t *testing.T) {
				r, _ := inYardInBrowser(t)
				if strings.HasSuffix(name, "desktop") {
					r = inYard(t)
				}
				r.script(script)
				r.choose(note)
				arrive(r)
				r.shows("Close this box first")
				r.write("Still here")
				r.settle()
				if got := r.lastExport().Note; got != "Still here" || r.in("the viewer").Replay.Outcome.Kind != replay.Goal {
					t.Errorf("the note is %q, or what arrived is not on show", got)
				}
			})
		}
	}
}

func TestGoingBackFromALinkWaitsForTheNote(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo(fragmentOf(t, yardRun(t, intoSpikes)))
	r.choose(note)
	r.goTo("")
	r.write("Still here")
	r.in("the title")
	if got := r.lastExport().Note; got != "Still here" {
		t.Errorf("the note is %q", got)
	}
}

func TestOnAPhoneTheNotesButtonsAreAboveTheKeyboard(t *testing.T) {
	for _, w := range []layout.Window{portrait, landscape} {
		r, _ := inYardInBrowser(t)
		r.script(intoSpikes)
		h := r.handIn(w)
		h.wait(2 * burst)
		h.click("Menu", "Note")
		for _, prompt := range h.prompts() {
			if prompt.Area.Max.Y > w.Size.Y/2 {
				t.Errorf("a prompt is at %v, in a window of %v", prompt.Area, w.Size)
			}
		}
		*r.page.(*browser).field = "By thumb"
		h.click("Save the note")
		if got := r.lastExport().Note; got != "By thumb" {
			t.Errorf("the note is %q", got)
		}
	}
}

func TestANoteWrittenOnAFullDiskIsSavedWithItsAttemptOnceThereIsRoom(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Replays[0])
	r := inYardWith(t, f)
	disk.Fail(storagetest.Full)
	r.script(intoSpikes)
	r.wait(burst)
	r.Toasts.Clear()
	r.tap(note)
	r.write("Kept")
	disk.Fail(nil)
	r.wait(130)
	if notes := r.notes(replay.Death); !slices.Equal(notes, []string{"Kept"}) {
		t.Errorf("the notes are %q", notes)
	}
}
