package outside

import (
	"cmp"
	"go/types"
	"testing"

	"example.com/oncemore/replay/replayvet/internal/program"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func TestPlantedBugsAreFoundAtTheirLinesAndTheirTwinsAreNot(t *testing.T) {
	t.Parallel()
	p := vettest.Load(t, vettest.Module(t, "testdata/planted/*.txtar"))
	vettest.Check(t, p, Check)

	t.Run("and advice names only methods that an Env has", func(t *testing.T) {
		env := types.NewPointer(p.SSA.ImportedPackage(program.Library + "/replay/port").Type("Env").Type())
		generator := types.NewPointer(p.SSA.ImportedPackage("math/rand/v2").Type("Rand").Type())
		for path, holder := range map[string]types.Type{ebiten: env, ebiten + "/inpututil": env, "math/rand": generator} {
			scope := p.SSA.ImportedPackage(path).Pkg.Scope()
			for _, name := range scope.Names() {
				if fn, ok := scope.Lookup(name).(*types.Func); ok && fn.Exported() && kindOf(fn) != nil {
					name = cmp.Or(renamed[name], name)
					if method, _, _ := types.LookupFieldOrMethod(holder, true, nil, name); envMethods.MatchString(name) != (method != nil) {
						t.Errorf("for %s, envMethods says %t", name, method == nil)
					}
				}
			}
		}
	})
}

func TestFixCallsTheNearestEnvAndLeavesWhatHasNoOneAnswer(t *testing.T) {
	t.Parallel()
	vettest.Check(t, vettest.Fix(t, vettest.Module(t, "testdata/fix/*.txtar"), Check), Check)
}
