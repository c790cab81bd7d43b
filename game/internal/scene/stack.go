package scene

import (
	"slices"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
)

// WipeUpdates is the length of each half of a wipe.
const WipeUpdates = 10

// Stack holds the scenes, of which the top one runs and is drawn, and the places that lead back
// to the title. The zero Stack is empty, and needs a Change before its first update.
type Stack struct {
	// OnPlace, if set, is called whenever the player comes to a place, or passes through one.
	OnPlace func()

	entries   []entry
	places    []Scene // by depth; the last may also be on show
	clock     int
	wipe      int    // from 0, open, to WipeUpdates, closed
	afterWipe Change // set while the wipe closes
	quit      bool
	turn      int
}

type entry struct {
	scene Scene
	work  *background.Group
}

// Update runs the top scene, and makes the change that it asks for. No scene
// runs while a wipe closes.
func (s *Stack) Update() {
	s.clock++
	if s.afterWipe != nil {
		s.closeWipe()
		return
	}
	s.wipe = max(0, s.wipe-1)
	top := s.top()
	top.work.Collect()
	s.Apply(top.scene.Update(top.work))
}

func (s *Stack) closeWipe() {
	s.wipe = min(WipeUpdates, s.wipe+1)
	if s.wipe == WipeUpdates {
		change := s.afterWipe
		s.afterWipe = nil
		s.Apply(change)
	}
}

// Apply makes a change, unless it is nil.
func (s *Stack) Apply(change Change) {
	if change != nil {
		change(s)
	}
}

// Draw draws the top scene, then its prompts, and then any wipe.
func (s *Stack) Draw(c canvas.Canvas, prompts func(canvas.Canvas)) {
	s.top().scene.Draw(c, s.clock)
	prompts(c)
	if s.wipe > 0 {
		render.Wipe(c, s.wipe*100/WipeUpdates, s.afterWipe != nil)
	}
}

// Info describes the top scene, with what it keeps from those that it overlays.
// It is zero while there is no scene.
func (s *Stack) Info() Info {
	var below Info
	for _, e := range s.entries {
		info := e.scene.Info()
		if info.Overlay {
			info.Tune, info.Muffled = below.Tune, info.Muffled || below.Muffled
			info.Replay, info.Playback, info.ShowsNotices, info.Making = below.Replay, below.Playback, below.ShowsNotices, below.Making
		}
		below = info
	}
	return below
}

// Top returns the scene that runs.
func (s *Stack) Top() Scene { return s.top().scene }

// Turn returns a number that changes whenever another scene comes to the top, even one of the same kind.
func (s *Stack) Turn() int { return s.turn }

// Done reports whether a scene has asked to quit.
func (s *Stack) Done() bool { return s.quit }

// Wait returns once the scenes on the stack have no job running.
func (s *Stack) Wait() {
	for _, e := range s.entries {
		e.work.Wait()
	}
}

// Clear leaves every scene.
func (s *Stack) Clear() {
	s.leaveAll()
	s.entries = nil
}

func (s *Stack) leaveAll() {
	for _, e := range slices.Backward(s.entries) {
		e.leave()
	}
}

func (s *Stack) top() entry { return s.entries[len(s.entries)-1] }

func (s *Stack) push(scenes ...Scene) {
	s.turn++
	for _, scene := range scenes {
		s.entries = append(s.entries, entry{scene, &background.Group{}})
	}
}

func (s *Stack) pop() {
	s.turn++
	s.top().leave()
	s.entries = slices.Delete(s.entries, len(s.entries)-1, len(s.entries))
}

func (e entry) leave() {
	e.work.Cancel()
	if leaver, ok := e.scene.(Leaver); ok {
		leaver.Leave()
	}
}
