package effects

import (
	"regexp"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// The standard library is described here instead of analysed: its locks, pools and caches write
// to memory that no game can observe.
var (
	sortsInPlace = set(`sort.Sort sort.Stable sort.Slice sort.SliceStable sort.Ints sort.Strings sort.Float64s
		slices.Sort slices.SortFunc slices.SortStableFunc sort.IntSlice.Sort sort.StringSlice.Sort sort.Float64Slice.Sort`)
	changesElements = set(`copy slices.Reverse slices.Delete slices.DeleteFunc slices.Insert slices.Replace
		slices.Compact slices.CompactFunc maps.Copy maps.Insert maps.DeleteFunc
		container/heap.Init container/heap.Push container/heap.Pop container/heap.Fix container/heap.Remove`)
	returnsItsArgument = set(`ssa:wrapnilchk sort.Reverse slices.Delete slices.DeleteFunc slices.Insert slices.Replace
		slices.Compact slices.CompactFunc slices.Grow slices.Clip`)
	copiesItsArgument = set(`slices.Clone slices.Collect slices.SortedFunc slices.SortedStableFunc slices.All slices.Values
		slices.Backward maps.Clone maps.Collect maps.All maps.Values`)
	ignoresOrder = set(`len cap clear slices.Contains slices.ContainsFunc slices.Min slices.Max maps.Collect maps.Insert
		slices.Sorted slices.SortedFunc slices.SortedStableFunc`)
	endsTheGame     = regexp.MustCompile(`^(os\.Exit|log\.(Logger\.)?(Fatal|Panic)(f|ln)?)$`)
	drawsRandom     = regexp.MustCompile(`^math/rand(/v2)?\.\w+\.`)
	changesReceiver = regexp.MustCompile(`^((bytes|strings|bufio|container/\w+|sync/atomic|math/big|hash|hash/maphash)\.\w+|sync\.Map|io\.\w*Writer|sync/atomic)\.` +
		`(Add|And|Clear|CompareAnd|Delete|Init|Insert|LoadAnd|LoadOr|Move|Mul|Or|Push|Read|Remove|Reset|Set|Store|Sub|Swap|Truncate|Write)`)
	changesMatrix = regexp.MustCompile(`^` + regexp.QuoteMeta(program.Engine) + `(\.GeoM|\.ColorScale|/colorm\.ColorM)\.` +
		`(Change|Concat|Invert|Reset|Rotate|Scale|Set|Skew|Translate)`)
	logs   = regexp.MustCompile(`^(fmt\.Print|log[./])`)
	prints = regexp.MustCompile(`^(fmt\.Fprint|io\.WriteString$|encoding/binary\.Write$)`)
)

func set(names string) map[string]bool {
	s := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		s[name] = true
	}
	return s
}

// calleeName returns the name of what v calls, such as "len" or "sync.Map.Store", or "" if v is not a call of a named function.
func calleeName(v any) string {
	call, ok := v.(ssa.CallInstruction)
	if !ok {
		return ""
	}
	var path, name string
	switch c := call.Common(); {
	case is[*ssa.Builtin](c.Value):
		return c.Value.Name()
	case c.IsInvoke():
		path, name = program.Name(c.Method)
	case c.StaticCallee() != nil:
		path, name = program.Name(c.StaticCallee().Object())
	}
	return strings.TrimPrefix(path+"."+name, ".")
}

// libraryWrite returns what a call of a built-in or standard function changes, with a nil root if nothing.
func libraryWrite(call ssa.CallInstruction) (target place, how change, index ssa.Value) {
	name, args := calleeName(call), arguments(call)
	switch {
	case name == "delete":
		return place{args[0], elements}, change{constant, "deleted"}, args[1]
	case name == "clear":
		return place{args[0], elements}, change{constant, "deleted"}, nil
	case name == "append" && shortened(args[0], map[ssa.Value]bool{}),
		changesElements[name], sortsInPlace[name]:
		return place{args[0], elements}, change{kind: overwrite}, nil
	case drawsRandom.MatchString(name):
		return place{args[0], deref}, change{kind: random}, nil
	case name == "sync.Map.Store", name == "sync.Map.Delete":
		return place{args[0], deref}, change{kind: overwrite}, args[1]
	case strings.HasPrefix(name, program.Library+"/replay.State."),
		changesReceiver.MatchString(name) && strings.Contains(name, "Write"), prints.MatchString(name) && isBuffer(args[0]):
		return place{args[0], deref}, change{kind: text}, nil
	case changesReceiver.MatchString(name), changesMatrix.MatchString(name), name == program.Library+"/input.Tracker.Step":
		return place{args[0], deref}, change{kind: overwrite}, nil
	case name == "encoding/json.Unmarshal":
		return place{args[1], deref}, change{kind: overwrite}, nil
	}
	return place{}, change{}, nil
}

// shortened reports whether v is the front of a longer slice, whose rest append overwrites.
func shortened(v ssa.Value, seen map[ssa.Value]bool) bool {
	if phi, ok := v.(*ssa.Phi); ok && !seen[v] {
		seen[v] = true
		for _, edge := range phi.Edges {
			if shortened(edge, seen) {
				return true
			}
		}
	}
	slice, ok := v.(*ssa.Slice)
	return ok && slice.High != nil && slice.Max == nil
}

// isBuffer tells a writer that keeps its bytes from one that logs them.
func isBuffer(writer ssa.Value) bool {
	if is[*ssa.MakeInterface](writer) || is[*ssa.ChangeInterface](writer) {
		writer, _, _ = operand(writer, "")
	}
	name := writer.Type().String()
	return name == "*bytes.Buffer" || name == "*strings.Builder" || strings.HasPrefix(name, "hash.")
}

// isStream reports whether v is a variable such as os.Stderr, to which writing is logging.
func isStream(v ssa.Value) bool {
	g, ok := v.(*ssa.Global)
	return ok && g.Pkg.Pkg.Path() == "os"
}
