package outside

import (
	"cmp"
	"go/ast"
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

// envMethods matches the methods of a port.Env and of its Rand. A game that is not ported yet has no such type to ask.
var envMethods = regexp.MustCompile(`^(` +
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
		if r, ok := c.inSound(f, call); ok {
			return r
		}
	}
	current := cmp.Or(renamed[name], name)
	if !envMethods.MatchString(current) || k != liveInput && k != clock && !strings.HasPrefix(path, "math/") {
		return general
	}
	holders := c.nearest(f, call.Pos(), k)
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
	if k == random && c.RunsOutsideStep(f.Function) {
		return replacement{advice: "use " + holders[0].text + ", but not for drawing, a sound or a goroutine, one of which calls this function"}
	}
	for _, candidate := range []string{name, current} {
		object, _, _ := types.LookupFieldOrMethod(holders[0].v.Type(), true, nil, candidate)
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
		if len(program.Names(ast.Unparen(mention))) < 2 { // It comes from a dot import, which the fix may leave unused.
			edits = nil
		}
		return replacement{"call " + text + " instead", edits}
	}
	return general
}
