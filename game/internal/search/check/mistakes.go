package check

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Warning is something that is legal in a level, but most likely not meant.
type Warning struct {
	Key   string      // where it is in the file, or ""
	Place *level.Cell // where it is in the level, or nil
	Words string
}

// String returns the words, after their place in the file.
func (w Warning) String() string {
	if w.Key == "" {
		return w.Words
	}
	return w.Key + ": " + w.Words
}

func aboutEntity(l *level.Level, i int, words string) Warning {
	return Warning{fmt.Sprintf("entities[%d]", i), new(l.Entities[i].Cell()), words}
}

// Mistakes returns the warnings that need no search, for a world at tick 0.
func Mistakes(start *world.World) (warnings []Warning) {
	l, wait := start.Level(), idleWait(start)
	for i := range l.Entities {
		kind, _ := l.Entities[i].Kind.Info() // The level is valid.
		if fault := entityMistake(l, i, kind); fault != "" {
			warnings = append(warnings, aboutEntity(l, i, fmt.Sprintf("the %s %s", kind.Name, fault)))
		} else if kind.Kind == level.Checkpoint {
			if dies := idleDeath(retryAt(start, l.Entities[i].Cell()), wait); dies != "" {
				warnings = append(warnings, aboutEntity(l, i, "a player who retries at the checkpoint "+dies+", if they stand still"))
			}
		}
	}
	for i, sign := range l.Signs {
		for _, word := range inBraces.FindAllString(sign.Text, -1) {
			if level.SignActions(word) == nil {
				warnings = append(warnings, Warning{fmt.Sprintf("signs[%d]", i), new(sign.Cell()), signMistake(word)})
			}
		}
	}
	if dies := idleDeath(start, wait); dies != "" {
		warnings = append(warnings, Warning{"rows", &l.Find(level.Spawn)[0], "a player who stands at the spawn " + dies})
	}
	return warnings
}

var inBraces = regexp.MustCompile(`\{[^{}]{1,20}\}`)

func signMistake(word string) string {
	if meant := strings.ToLower(strings.ReplaceAll(word, " ", "")); level.SignActions(meant) != nil {
		return fmt.Sprintf("%s is shown as it is typed: write %s", word, meant)
	}
	return word + " is no control, and is shown as it is typed"
}

// entityMistake returns the end of a sentence about l.Entities[i], or "".
func entityMistake(l *level.Level, i int, kind level.KindInfo) string {
	e := &l.Entities[i]
	dx, dy := e.Facing.Unit()
	twin := slices.IndexFunc(l.Entities[:i], func(other level.Entity) bool { return other.Cell() == e.Cell() && reflect.DeepEqual(&other, e) })
	switch {
	case twin >= 0:
		return fmt.Sprintf("is the same as entities[%d]", twin)
	case len(e.Path) > 0 && !slices.ContainsFunc(e.Path, func(stop level.Cell) bool { return stop != e.Cell() }):
		return "never moves: its path has only its own cell"
	case len(e.Path) == 0 && !kind.InWalls && isBuried(l, e):
		return "is inside solid cells"
	case e.Facing != "" && !kind.Roles.Has(level.Walks) && l.At(e.X+dx, e.Y+dy) == level.Solid:
		return "faces into a solid cell"
	case kind.Roles.Has(level.Falls) && l.At(e.X, e.Y+1) == level.Solid:
		return "has no room to fall"
	case kind.Roles.Has(level.Walks) && !l.At(e.X, e.Y+1).IsFloor():
		return "has no floor under it, so it cannot walk"
	case e.Kind == level.Plate && !hasOnCircuit(l, level.Gate, e.Circuit):
		return fmt.Sprintf("works nothing: no gate is on circuit %d", e.Circuit)
	case e.Kind == level.Gate && !hasOnCircuit(l, level.Plate, e.Circuit):
		return fmt.Sprintf("never moves: no plate is on circuit %d", e.Circuit)
	case e.Kind == level.Checkpoint && !l.At(e.X, e.Y+1).IsFloor():
		return "has no floor under it, so a retry begins with a fall"
	}
	return ""
}

func hasOnCircuit(l *level.Level, kind level.Kind, circuit int32) bool {
	return slices.ContainsFunc(l.Entities, func(e level.Entity) bool { return e.Kind == kind && e.Circuit == circuit })
}

// isBuried reports whether all of an entity starts in solid cells.
func isBuried(l *level.Level, e *level.Entity) bool {
	for y := range max(1, e.Height) {
		for x := range max(1, e.Width) {
			if l.At(e.X+x, e.Y+y) != level.Solid {
				return false
			}
		}
	}
	return true
}
