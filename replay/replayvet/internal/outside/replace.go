package outside

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
)

// renamed gives today's names for the deprecated functions of Ebitengine, and for those of math/rand.
var renamed = map[string]string{
	"TouchIDs": "AppendTouchIDs", "JustPressedTouchIDs": "AppendJustPressedTouchIDs", "PressedKeys": "AppendPressedKeys",
	"GamepadIDs": "AppendGamepadIDs", "JustConnectedGamepadIDs": "AppendJustConnectedGamepadIDs", "InputChars": "AppendInputChars",
	"GamepadAxis": "GamepadAxisValue", "GamepadAxisNum": "GamepadAxisCount", "GamepadButtonNum": "GamepadButtonCount",
	"Intn": "IntN", "Int31": "Int32", "Int31n": "Int32N", "Int63": "Int64", "Int63n": "Int64N",
}

// offered matches the methods of a port.Env and of its Rand. A game that is not ported yet has no such type to ask.
var offered = regexp.MustCompile(`^(` +
	`Is(Key|MouseButton|StandardGamepadButton)(Pressed|JustPressed|JustReleased)|IsGamepadButton(Just)?Pressed|` +
	`(Key|MouseButton|StandardGamepadButton|Touch)PressDuration|Append(Pressed|JustPressed|JustReleased)Keys|` +
	`Append(JustConnected)?GamepadIDs|IsStandardGamepadLayoutAvailable|AppendJustPressedStandardGamepadButtons|(Standard)?GamepadAxisValue|` +
	`CursorPosition|Wheel|Append(JustPressed|JustReleased)?TouchIDs|IsTouchJustReleased|IsGamepadJustDisconnected|TouchPosition(InPreviousTick)?|` +
	`Now|Since|Until|Tick|(Int|Uint)(32|64)?N?|(Exp|Norm)?Float(32|64)|Perm|Shuffle)$`)

// A replacement is the way out of one call.
type replacement struct {
	advice string
	edits  []program.Edit
}

// replacement looks for a method to call in place of a function. The mention, if any, is where the call names that.
func (c *checker) replacement(f *program.Func, callee *types.Func, call *ast.CallExpr, mention ast.Expr) replacement {
	k := c.kinds[callee]
	path, name := program.Name(callee)
	general := replacement{advice: k.adviceFor(f)}
	if k == sound {
		if r, ok := c.putOff(f, call); ok {
			return r
		}
	}
	current := cmp.Or(renamed[name], name)
	if !offered.MatchString(current) || k != liveInput && k != clock && !strings.HasPrefix(path, "math/") {
		return general
	}
	holders := nearest(f, call.Pos(), k)
	if len(holders) != 1 || mention == nil {
		if k == random {
			current = "Rand." + current
		}
		if f.Ported && len(holders) == 0 {
			general.advice = "give this function a *port.Env, and call its " + current
		} else if f.Ported {
			general.advice = "call the port.Env's " + current + " instead"
		}
		return general
	}
	if k == random && c.Drawn(f.Function) {
		return replacement{advice: "use " + holders[0].text + ", but not for drawing, which also calls this function"}
	}
	for _, candidate := range []string{name, current} {
		object, _, _ := types.LookupFieldOrMethod(holders[0].t, true, nil, candidate)
		method, ok := object.(*types.Func)
		if !ok {
			continue
		}
		text := holders[0].text + "." + candidate
		edits := []program.Edit{program.Replace(mention, text)}
		if candidate != name && strings.HasPrefix(candidate, "Append") && mention == call.Fun {
			edits = append(edits, program.Insert(call.Rparen, "nil"))
		} else if !types.Identical(method.Type(), callee.Type()) {
			continue
		}
		return replacement{"call " + text + " instead", edits}
	}
	return general
}

// A holder is an expression that a function can use.
type holder struct {
	text string
	t    types.Type
}

// nearest returns the values with the methods for a kind of call that are the fewest fields away from a local variable.
func nearest(f *program.Func, pos token.Pos, k *kind) (found []holder) {
	const deepest = 3
	pkg := f.Source.Types
	var level []holder
	here := pkg.Scope().Innermost(pos)
	for scope := here; scope != pkg.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			v, ok := scope.Lookup(name).(*types.Var)
			if _, visible := here.LookupParent(name, pos); ok && visible == v {
				level = append(level, holder{name, v.Type()})
			}
		}
	}
	for depth := 0; depth <= deepest && len(found) == 0; depth++ {
		var next []holder
		for _, h := range level {
			isEnv := program.Is(h.t, program.Library+"/replay/port", "Env")
			switch {
			case isEnv && k == random:
				generator, _, _ := types.LookupFieldOrMethod(h.t, true, nil, "Rand")
				found = append(found, holder{h.text + ".Rand", generator.Type()})
			case isEnv, k == liveInput && program.Is(h.t, program.Library+"/input/device", "Recorded"), k == random && isGenerator(h.t):
				found = append(found, h)
			default:
				next = append(next, h.fields(pkg)...)
			}
		}
		level = next
	}
	return found
}

func isGenerator(t types.Type) bool {
	return program.IsKind[*types.Pointer](t) && (program.Is(t, "math/rand/v2", "Rand") || program.Is(t, "math/rand", "Rand"))
}

// fields returns those of h's fields that a package can name.
func (h holder) fields(from *types.Package) (fields []holder) {
	if s := program.StructOf(h.t); s != nil {
		for field := range s.Fields() {
			if field.Exported() || field.Pkg() == from && field.Name() != "_" {
				fields = append(fields, holder{h.text + "." + field.Name(), field.Type()})
			}
		}
	}
	return fields
}
