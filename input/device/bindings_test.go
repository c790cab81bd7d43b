package device

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// linesOf returns what a source makes of some samples, as input lines with no tick counts.
func linesOf(t *testing.T, actions input.Actions, b Bindings, samples ...sample) string {
	t.Helper()
	s, err := New(actions, b)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, now := range samples {
		s.read = func(into *sample) { *into = now }
		lines = append(lines, strings.TrimSpace(actions.FormatLine(input.Line{Ticks: 1, Frame: s.Poll()})[1:]))
	}
	return strings.Join(lines, "|")
}

func TestEitherSideOfAModifierFires(t *testing.T) {
	for both, pair := range map[ebiten.Key][]ebiten.Key{
		ebiten.KeyShift: keys(ebiten.KeyShiftLeft, ebiten.KeyShiftRight), ebiten.KeyControl: keys(ebiten.KeyControlLeft, ebiten.KeyControlRight),
		ebiten.KeyAlt: keys(ebiten.KeyAltLeft, ebiten.KeyAltRight), ebiten.KeyMeta: keys(ebiten.KeyMetaLeft, ebiten.KeyMetaRight),
	} {
		bound, left, right := Binding{Keys: keys(both)}, pair[:1], pair[1:]
		says(t, "run|run||run|", linesOf(t, input.Actions{Buttons: []string{"run"}}, Bindings{"run": bound},
			sample{held: left, pressed: left}, sample{held: left}, sample{}, sample{pressed: right}, sample{}))
		if !bound.Overlaps(Binding{Keys: right}) || (Binding{Keys: left}).Overlaps(Binding{Keys: right}) {
			t.Errorf("%v must overlap its sides, and they not each other", both)
		}
	}
}

func TestTheWheelPressesOnceForEachNotch(t *testing.T) {
	actions, b := input.Actions{Buttons: []string{"next", "last"}}, Bindings{"next": {Wheel: WheelDown}, "last": {Wheel: WheelUp}}
	says(t, "next||next||next||", linesOf(t, actions, b, sample{wheelY: -3}, sample{}, sample{}, sample{}, sample{}, sample{}, sample{}))
	touchpad := sample{wheelY: 0.4}
	says(t, "||last||last", linesOf(t, actions, b, touchpad, touchpad, touchpad, touchpad, touchpad))
}

func TestAFastSpinEndsSoonAndAtOnceIfTurnedBack(t *testing.T) {
	actions, b := input.Actions{Axes: []string{"zoom"}}, Bindings{"zoom-": {Wheel: WheelDown}, "zoom+": {Wheel: WheelUp}}
	says(t, "zoom=1|zoom=1|zoom=-0.5|", linesOf(t, actions, b, sample{wheelY: 9}, sample{}, sample{wheelY: -0.5}, sample{}))
	spin := append([]sample{{wheelY: 1e9}}, make([]sample, 60)...)
	says(t, "12", strings.Count(linesOf(t, actions, b, spin...), "zoom"))
}

func TestEachOfTwoPlayersKeepsAPad(t *testing.T) {
	actions, b := input.Actions{Buttons: []string{"one", "two"}}, Bindings{"one": {Pad: []Control{Bottom}}, "two": {Pad2: []Control{Bottom}}}
	says(t, "one|one two||two|||one", linesOf(t, actions, b,
		sample{pads: []pad{{id: 1}, pressing(2, Bottom), {id: 3}}},
		sample{pads: []pad{pressing(1, Bottom), pressing(2, Bottom), {id: 3}}},
		sample{pads: []pad{{id: 1}, {id: 2}, pressing(3, Bottom)}}, // A third pad has no player.
		sample{pads: []pad{pressing(1, Bottom), {id: 2}, {id: 3}}, touched: true},
		sample{pads: []pad{{id: 1}, {id: 3}}}, // The first player's is unplugged, and the second keeps theirs.
		sample{pads: []pad{{id: 1}, {id: 3}}},
		sample{pads: []pad{{id: 1}, pressing(3, Bottom)}},
	))
}

func TestTheWheelAndASecondPadAreStoredByName(t *testing.T) {
	const text = `{"keys":null,"pad":null,"pad2":["start"],"wheel":"left"}`
	var b Binding
	if err := json.Unmarshal([]byte(text), &b); err != nil || b.Wheel != WheelLeft || b.Pad2[0] != Start {
		t.Fatalf("got %+v, %v", b, err)
	}
	again, err := json.Marshal(b)
	says(t, text+" <nil>", string(again), err)
	if json.Unmarshal([]byte(`{"wheel":"round"}`), &b) == nil {
		t.Error("an unknown turn is accepted")
	}
}
