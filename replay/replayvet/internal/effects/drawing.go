package effects

import (
	"fmt"
	"go/types"
	"reflect"
	"regexp"

	"example.com/oncemore/replay/replayvet/internal/program"
)

var fieldStep = regexp.MustCompile(`\.[^.;]+;`)

// drawing finds where the Draw of a ported game changes that game. Only live play draws every tick, so every replay would differ.
func (a *analysis) drawing() (findings []program.Finding) {
	if len(a.Draws) == 0 {
		return nil
	}
	fields := a.gameFields()
	for _, draw := range a.Draws {
		for instr := range instructions(draw) {
			for _, e := range a.writes.effects(instr) {
				name := checkedField(e.path, fields)
				if e.root != draw.Params[0] || name == "" {
					continue
				}
				message := fmt.Sprintf("drawing changes the game's field %s, which a replay checks; "+
					"change it in Update, use a local variable, or tag it `replay:\"-\"` if Update never reads it", name)
				if e.kind == random {
					message = "drawing advances the game's generator, which a replay does not; use the functions of math/rand here"
				}
				findings = append(findings, program.Finding{Pos: a.position(instr), Message: message})
			}
		}
	}
	return findings
}

// A gameField is a field of a struct that the game declares.
type gameField struct {
	name string
	// unchecked is set if State.Reflect leaves it out.
	unchecked bool
}

// gameFields returns those fields by their steps in a path.
func (a *analysis) gameFields() map[string]gameField {
	fields := map[string]gameField{}
	for _, t := range a.Info.Types {
		s, ok := t.Type.(*types.Struct)
		for i := 0; ok && i < s.NumFields(); i++ {
			f := s.Field(i)
			isPicture := program.Is(f.Type(), program.Engine, "Image") || program.Is(f.Type(), program.Engine, "Shader")
			fields[field(f)] = gameField{f.Name(), isPicture || reflect.StructTag(s.Tag(i)).Get("replay") == "-"}
		}
	}
	return fields
}

// checkedField returns the last of the game's fields on a path, or "" if the path leads through one that is not checked.
func checkedField(path string, fields map[string]gameField) (name string) {
	for _, step := range fieldStep.FindAllString(path, -1) {
		switch f, declared := fields[step]; {
		case f.unchecked:
			return ""
		case declared:
			name = f.name
		}
	}
	return name
}
