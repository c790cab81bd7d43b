package editor

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
)

const spikePit = `
	..............
	..............
	P............G
	######^^######
	##############`

// overASelf returns a win that steps on an earlier self, which has died in the pit.
func overASelf(t *testing.T, start *world.Start) *world.Replay {
	setup := worldtest.Setup(t, spikePit)
	setup.Start = start
	return worldtest.Record(t, worldtest.WithSelves(t, setup, 0, "200 x=1"), 0, worldtest.Frames(t, "60 x=1, 10 x=1 jump, 100 x=1"))
}

// adjustSelves presses a key on the menu's row.
func (r *rig) adjustSelves(key ebiten.Key) {
	for _, k := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, key, ebiten.KeyEscape} {
		r.key(k)
	}
}

func TestTheNumberOfSelvesIsSavedAndUndoneAndOutlivesOtherEdits(t *testing.T) {
	r := newRig(t, worldtest.Setup(t, spikePit).Level, nil)
	r.adjustSelves(ebiten.KeyArrowLeft)
	r.do(r.work.Kept().Resized(image.Rect(-2, -1, 20, 5)))
	r.key(ebiten.KeyA, ebiten.KeyControlLeft)
	r.key(ebiten.KeyH, ebiten.KeyShiftLeft)
	r.key(ebiten.KeyEscape)
	if file := r.stored(); !strings.Contains(file, `"selves": 3`) || r.work.Step() != 3 {
		t.Errorf("after %d edits the file is\n%s", r.work.Step(), file)
	}
	for r.work.CanUndo() {
		r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
	}
	if file := r.stored(); strings.Contains(file, "selves") {
		t.Errorf("after undo the file is\n%s", file)
	}
}

func TestACheckpointAmongSelvesIsPointedOutAndKept(t *testing.T) {
	r := newRig(t, worldtest.Setup(t, spikePit, `{"kind": "checkpoint", "x": 3, "y": 2}`).Level, nil)
	r.adjustSelves(ebiten.KeyArrowRight)
	if p := r.preview.problem; p == nil || !strings.HasPrefix(p.words, "No checkpoints") || *p.cell != image.Pt(3, 2) {
		t.Errorf("the problem is %+v", p)
	}
	if saved, err := level.ReadDraft(strings.NewReader(r.stored())); err != nil || saved.Selves != 1 || len(saved.Entities) != 1 {
		t.Errorf("the file has %+v, and the error %v", saved, err)
	}
	r.adjustSelves(ebiten.KeyArrowLeft)
	if r.preview.problem != nil {
		t.Errorf("with no selves the problem is %+v", r.preview.problem)
	}
}

func TestTheTrailsSelvesFollowEveryEditAtOnce(t *testing.T) {
	for name, start := range map[string]*world.Start{"from the spawn": nil, "from a cell": {Cell: level.Cell{X: 1, Y: 2}}} {
		win := overASelf(t, start)
		r := newRig(t, win.Setup.Level, trace.RunOf(win))
		p := &r.preview
		self := p.trail.At(p.trail.Len()).Selves()[0]
		if life := p.lives[0]; p.trail.Fate() != world.Won || !life.Lies || life.Body != self.Box || life.Track.At(life.Lead+5) != p.trail.At(5).Selves()[0].Figure {
			t.Errorf("%s: the trail ends %v, with the life %+v and the self %+v", name, p.trail.Fate(), life, self)
		}
		r.do(r.work.Kept().Boxed(image.Rect(6, 3, 8, 4), level.Solid))
		if p.lives[0].Lies || r.status.notice != "Self 1 no longer dies, so it leaves no body" {
			t.Errorf("%s: with no spikes the life is %+v, and the editor says %q", name, p.lives[0], r.status.notice)
		}
		r.undo()
		r.do(r.work.Kept().KeepingSelves(0))
		r.Draw(&canvas.Digest{}, 0)
		if len(p.lives) != 0 || p.trail.Fate() != world.Spiked {
			t.Errorf("%s: with no room there are %d lives, and the trail ends %v", name, len(p.lives), p.trail.Fate())
		}
		r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
		if len(p.lives) != 1 || p.trail.Fate() != world.Won {
			t.Errorf("%s: after undo there are %d lives, and the trail ends %v", name, len(p.lives), p.trail.Fate())
		}
	}
}

func TestTheClearAndTheTimeToBeatCountTheKeptAttempts(t *testing.T) {
	win := overASelf(t, nil)
	r := newRig(t, win.Setup.Level, nil)
	r.work.Played(win)
	r.update()
	want := plain.Time(len(win.Setup.Earlier[0]) + len(win.Frames))
	_, remarks := timeToBeat(t.Context(), r.work.Level(), r.work.Clear)
	if chip := r.clearChip().label; chip != "Cleared "+want || remarks[0] != "Time to beat: "+want {
		t.Errorf("the chip says %q and Share %q, want %s", chip, remarks, want)
	}
}

func TestRunningSelvesCountAgainstAnUpdatesShare(t *testing.T) {
	const selves, waitTicks = 3, 500
	setup := worldtest.Setup(t, ".............. ############## "+spikePit, slices.Repeat([]string{`{"kind":"beetle","x":5,"y":0}`}, level.MaxEntities)...)
	setup.Level.Selves = selves
	wait := worldtest.Frames(t, "%d", waitTicks)
	r := newRig(t, setup.Level, &trace.Run{Earlier: slices.Repeat(world.Earlier{wait}, selves), Frames: wait})
	p, updates := &r.preview, 0
	for ; !p.trail.Done() || !p.livesDone(); updates++ {
		r.update()
	}
	// The trail has four worlds for nearly all its ticks, and the lives have one, two and three.
	if least := (4+1+2+3)*(waitTicks-selves*world.HeadStart)/shareAmongBeetles - 2; updates < least || len(p.lives) != selves {
		t.Errorf("%d lives took %d updates, want at least %d", len(p.lives), updates, least)
	}
}

func TestASelfIsLeftOutIfAPlatformWouldReachThePlayerDuringItsHeadStart(t *testing.T) {
	win := overASelf(t, nil)
	l := worldtest.Setup(t, "#............. #............. #P...........G ######^^###### ##############",
		`{"kind":"platform","x":3,"y":1,"width":1,"height":2,"speed":120,"path":[[1,1]]}`).Level
	l.Selves = 1
	if p := newRig(t, l, trace.RunOf(win)).preview; p.problem != nil || !p.hasRun() || p.trail.Selves() != 0 {
		t.Errorf("the problem is %+v, and the trail is %+v", p.problem, p.trail)
	}
}
