package scene_test

import (
	"context"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// probe is a scene that makes the change it is told to, and writes down its life.
type probe struct {
	info  scene.Info
	next  scene.Change
	story *[]string
	job   func(context.Context) func()
}

func (p *probe) tell(what string)      { *p.story = append(*p.story, p.info.Name+" "+what) }
func (p *probe) Info() scene.Info      { return p.info }
func (*probe) Draw(canvas.Canvas, int) {}
func (*probe) Prompts() []ui.Phrase    { return nil }
func (p *probe) Leave()                { p.tell("leaves") }

func (p *probe) Update(work *background.Group) scene.Change {
	p.tell("runs")
	if p.job != nil {
		work.Go(p.job)
	}
	return p.next
}

func TestOnlyTheTopSceneRunsAndAllAreLeftBeforeTheNextIsMade(t *testing.T) {
	var story []string
	named := func(name string) *probe { return &probe{info: scene.Info{Name: name}, story: &story} }
	under, over := named("under"), named("over")
	over.next = scene.WipeTo(func() scene.Scene {
		next := named("next")
		next.tell("is made")
		return next
	})
	var s scene.Stack
	s.Apply(scene.Push(under, over))
	for range 1 + scene.WipeUpdates + 1 {
		s.Update()
	}
	if want := []string{"over runs", "over leaves", "under leaves", "next is made", "next runs"}; !slices.Equal(story, want) {
		t.Errorf("got %q, want %q", story, want)
	}
}

func TestLeavingASceneCancelsItsWork(t *testing.T) {
	var story []string
	cancelled := make(chan struct{})
	loading := &probe{story: &story, next: scene.Pop(), job: func(ctx context.Context) func() {
		<-ctx.Done()
		close(cancelled)
		return func() { t.Error("the result of a cancelled job was used") }
	}}
	var s scene.Stack
	s.Apply(scene.Push(&probe{story: &story}, loading))
	s.Update()
	<-cancelled
	s.Update()
}

func TestAnOverlayKeepsTheTuneAndTheReplayOfTheSceneUnderIt(t *testing.T) {
	shown := &world.Replay{}
	var s scene.Stack
	s.Apply(scene.Push(
		&probe{info: scene.Info{Name: "death", Tune: "garden", Replay: shown, Playing: true}},
		&probe{info: scene.Info{Name: "pause", Overlay: true, Muffled: true}},
		&probe{info: scene.Info{Name: "settings", Overlay: true}},
	))
	if got := s.Info(); got != (scene.Info{Name: "settings", Overlay: true, Tune: "garden", Muffled: true, Replay: shown}) {
		t.Errorf("got %+v", got)
	}
}
