package game

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/render/layout"
)

// This walk has no script. It reads the labels off each screen and double-clicks every one, each in a game
// of its own, and goes on to any new labels that this brings. A new row or dialog needs no work here.

// trail is the way to a screen: an entrance, and the labels that were clicked from there.
type trail struct {
	entrance
	clicks []label
	key    string // of the last label, with its screen
}

func (tr trail) String() string {
	steps := []string{tr.name}
	for _, l := range tr.clicks {
		steps = append(steps, l.words)
	}
	return strings.Join(steps, " > ")
}

// explorer is the walk with one hand.
type explorer struct {
	visitor visitor
	queue   []trail
	seen    map[string]bool // the screens, and each of their labels and prompts
	scenes  map[string]bool // by type
	// inert has the labels that have stayed in place and led nowhere. The hands share it, to save time.
	inert map[string]bool
}

func TestTheWalkDoubleClicksEveryButtonAndReachesEveryPromptAcrossTheRows(t *testing.T) {
	inert := map[string]bool{}
	eachHand(t, func(t *testing.T, window layout.Window) {
		e := &explorer{visitor: newVisitor(t, window), seen: map[string]bool{}, scenes: map[string]bool{}, inert: inert}
		for _, way := range entrances {
			e.queue = append(e.queue, trail{entrance: way})
		}
		followed := 0
		for ; followed < len(e.queue); followed++ { // The queue grows.
			t.Run("", func(t *testing.T) { e.explore(t, e.queue[followed]) })
		}
		for _, name := range allScenes(t) {
			if !e.scenes[name] {
				t.Errorf("the walk does not reach %s", name)
			}
		}
		t.Logf("it has followed %d trails", followed)
	})
}

func (e *explorer) isNew(key string) bool {
	was := e.seen[key]
	e.seen[key] = true
	return !was
}

// follow starts a game, and returns it at the end of a trail with what came of the last click.
func (e *explorer) follow(t *testing.T, tr trail) (h hand, last clicked) {
	v := e.visitor
	v.t = t
	h = tr.enter(v)
	for i, l := range tr.clicks {
		const nearby = 80 // window pixels
		if i > 0 && l.area.Inset(-nearby).Overlaps(tr.clicks[i-1].area) {
			h.settle() // Or the click would be part of the last one.
		}
		last = h.clickThrice(l, i == len(tr.clicks)-1)
	}
	return h, last
}

// explore follows a trail, and queues another for each label at its end that has not been tried.
func (e *explorer) explore(t *testing.T, tr trail) {
	h, last := e.follow(t, tr)
	if last.fault != "" {
		t.Errorf("%s: %s", tr, last.fault)
	}
	info := h.scenes.Info()
	e.scenes[typeOf(h.scenes.Top())] = true
	if !e.isNew(fmt.Sprint(info.Name, h.scenes.Top().Prompts())) && last.leftScene && !info.Overlay {
		return // Drawing it again would be slow, and show nothing new.
	}
	if h.mouse {
		h.hover(image.Pt(-1, -1)) // Or each button of the editor would bring its tip.
	}
	screen, labels, queued := info.Name, h.labels(), len(e.queue)
	if info.Overlay && len(labels) > 0 { // Dialogs differ by the first word of their headings.
		screen += strings.Fields(labels[0].words)[0]
	}
	for _, l := range labels {
		if key := screen + l.kind(); e.isNew(key) && (!e.inert[key] || h.promptAt(l) != nil) {
			e.queue = append(e.queue, trail{tr.entrance, append(slices.Clone(tr.clicks), l), key})
		}
	}
	e.inert[tr.key] = last.stayed && len(e.queue) == queued
	if h.mouse && e.isNew(fmt.Sprintf("%s %d", screen, h.promptButtons())) && h.crossesRows() {
		e.crossToEachPrompt(t, tr, h)
	}
}

// crossToEachPrompt checks that no prompt cares which rows the mouse has crossed on its way there.
func (e *explorer) crossToEachPrompt(t *testing.T, tr trail, h hand) {
	for _, b := range h.promptButtons() {
		use := func(acrossTheRows bool) string {
			h, _ := e.follow(t, tr)
			return h.usePrompt(b, acrossTheRows)
		}
		if direct, across := use(false), use(true); direct != across {
			t.Errorf("%s: from the first row, a prompt leads to\n%s\nbut across the other rows to\n%s", tr, direct, across)
		}
	}
}
