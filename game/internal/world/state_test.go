package world_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

const followsFromTheSetup = "no input changes an earlier self, and a build that plays one differently shows that in its place"

// outsideTheState gives the reason for each field that State leaves out.
var outsideTheState = map[string]string{
	"World.Tick":            "a check's place in the chain is its tick, and no step depends on it",
	"World.Hazard":          "set only as the attempt ends, and checked as the outcome's place",
	"World.awake":           "follows from the entities' phases",
	"World.solid":           "follows from the entities",
	"World.echoWoken":       "only spares a search for echoes that would find none",
	"World.unpressed":       "set in each step before it is read",
	"World.blockers":        "only say where a search begins, and not what it finds",
	"World.past":            "in the state only where there is an echo, and tested with that",
	"World.ofSelf":          "never changes",
	"World.fixed":           "never changes",
	"World.events":          "for drawing and sound; no step reads them",
	"World.carried":         "reset at the start of each step",
	"World.shoved":          "set in each step before it is read",
	"World.gaze":            "for the camera; no step reads it",
	"World.Entities.movedX": "set in each step before it is read",
	"World.Entities.movedY": "set in each step before it is read",
	"World.falling":         "set in each step before it is read",
	"World.selves.Age":      followsFromTheSetup,
	"World.selves.Box.W":    followsFromTheSetup,
	"World.selves.Box.H":    followsFromTheSetup,
	"World.selves.world":    followsFromTheSetup,
	"World.selves.rest":     followsFromTheSetup,
	"World.selves.struck":   followsFromTheSetup,
	"World.selves.Figure":   "for drawing; no step reads it",
	"World.Entities.Box.W":  "fixed by the level",
	"World.Entities.Box.H":  "fixed by the level",
}

// A field that is added to World at any depth must be in State, or listed above.
func TestTheChecksCoverEveryFieldThatCanChange(t *testing.T) {
	setup := everything(t).Under(1) // It has no checkpoint then, and so may keep selves.
	w := worldtest.Start(t, worldtest.WithSelves(t, setup, 1, "300 x=1", "300 x=1", "300 x=1"), 1)
	w.WakeAll()
	before := replay.Fields(w)
	found := map[string]bool{}
	var check func(path string, v reflect.Value)
	check = func(path string, v reflect.Value) {
		found[path] = true
		if outsideTheState[path] != "" {
			return
		}
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // So that unexported fields can be set.
		old := reflect.ValueOf(v.Interface())
		switch kind := v.Kind(); {
		case kind == reflect.Struct:
			for field, value := range v.Fields() {
				check(path+"."+field.Name, value)
			}
			return
		case (kind == reflect.Slice || kind == reflect.Array) && v.Len() > 0:
			for i := range v.Len() {
				check(path, v.Index(i))
			}
			return
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		case kind == reflect.Bool:
			v.SetBool(!v.Bool())
		default:
			t.Errorf("%s is a %s that this test cannot change: teach it how, or list the field with a reason", path, v.Type())
			return
		}
		if slices.Equal(replay.Fields(w), before) {
			t.Errorf("%s is not in the state: add it to State, or list it with a reason", path)
		}
		v.Set(old)
	}
	check("World", reflect.ValueOf(w).Elem())
	for path := range outsideTheState {
		if !found[path] {
			t.Errorf("%s is listed, but there is no such field", path)
		}
	}
}

// The state takes an idle entity that is not awake to be as it started.
func TestSkippingTheEntitiesAtRestChangesNoState(t *testing.T) {
	for _, folder := range []string{"demos", "regressions"} {
		for name, r := range worldtest.Kept(t, folder) {
			w := worldtest.StartOf(t, r)
			for _, f := range r.Frames {
				w.Step(f)
				whole := w.Clone()
				whole.WakeAll()
				if !slices.Equal(replay.Fields(w), replay.Fields(whole)) {
					t.Fatalf("%s: at tick %d an entity has changed without waking", name, w.Tick)
				}
			}
		}
	}
}
