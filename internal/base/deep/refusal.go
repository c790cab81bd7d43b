package deep

import (
	"errors"
	"maps"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"unsafe"
)

// Root is the value that a copy or a report starts from.
type Root struct {
	Type *Type
	At   unsafe.Pointer
}

// MustAccept panics if a t, which the root is or leads to, could hold something that cannot be copied.
// It checks the type, so it finds a field before the field is ever set. The error lists every such field of the root.
func (r Root) MustAccept(t *Type) {
	if t.refused() {
		panic(r.refusals())
	}
}

// refusal says what a t is, if it is something that no world may hold. It does not look at t's parts.
func (t *Type) refusal() string {
	pkg := t.Go.PkgPath()
	switch {
	case t.Kind == reflect.Chan:
		return "a channel"
	case t.Kind == reflect.UnsafePointer:
		return "an unsafe pointer"
	case t.Kind != reflect.Struct:
		return ""
	case fullName(t.Go) == "os.File":
		return "a file"
	case t.isFont() && t.leadsTo((*Type).isCache), fullName(t.Go) == "github.com/golang/freetype/truetype.face":
		return "a font"
	case !within(pkg, engine) || !t.leadsTo((*Type).isMachinery):
		return "" // Such as a GeoM, or a font that is only a table.
	case within(pkg, engine+"/audio"):
		return "a sound"
	default:
		return "a part of Ebitengine"
	}
}

func (t *Type) isFont() bool {
	return within(t.Go.PkgPath(), engine+"/text", "golang.org/x/image/font", "github.com/go-text", "github.com/hajimehoshi/bitmapfont")
}

// isCache reports whether t is a sign that a font changes as it is drawn.
func (t *Type) isCache() bool { return t.isMachinery() || t.Picture || fullName(t.Go) == "sync.Once" }

// isMachinery reports whether t is a sign of caches and callbacks, which change as a font is drawn or a sound plays.
func (t *Type) isMachinery() bool {
	return t.Kind == reflect.Func || t.Kind == reflect.Chan || t.Kind == reflect.UnsafePointer || t.Kind == reflect.Map && !t.Key().Flat
}

func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

const advice = "Keep each outside the world, or tag its field `replay:\"-\"`. All copies of the world then share the field, " +
	"so the tag is safe only if Step never changes the field, and never depends on anything in it that changes"

func (r Root) refusals() error {
	a := audit{own: []string{"main"}, seen: map[visit]bool{}, found: map[string]string{}}
	if build, ok := debug.ReadBuildInfo(); ok {
		a.own = append(a.own, build.Main.Path)
	}
	a.search(r.Type, r.At, place{})
	var list []string
	for _, field := range slices.Sorted(maps.Keys(a.found)) {
		list = append(list, field+" holds "+a.found[field])
	}
	return errors.New("a world cannot keep these: " + strings.Join(list, "; ") + ". " + advice)
}

// audit finds all of a game's fields that hold something refused.
type audit struct {
	own     []string // the folders of the game's own packages
	hasRoot bool     // whether own has the module of the game's outermost struct
	seen    map[visit]bool
	found   map[string]string // what each field holds
}

// place is where the search has last been in the game's own types.
type place struct {
	field   string // such as "Game.font"
	library *Type  // the outermost library type since that field, if any
}

type visit struct {
	of *Type
	at unsafe.Pointer
	in place
}

// search goes through the value at p, or through the type alone if p is nil.
func (a *audit) search(t *Type, p unsafe.Pointer, in place) {
	if t.assignable || a.seen[visit{t, p, in}] {
		return
	}
	a.seen[visit{t, p, in}] = true
	switch what := t.refusal(); {
	case what != "":
		a.add(what, t, in)
	case t.Kind == reflect.Struct:
		a.searchFields(t, p, in)
	case p == nil || t.Kind != reflect.Array && Word(p) == nil:
		for _, part := range t.parts() {
			a.search(part, nil, in)
		}
	case t.Kind == reflect.Interface:
		inner, at := t.Inside(p)
		a.search(inner, at, in)
	case t.Kind == reflect.Pointer:
		a.search(t.Elem(), Word(p), in)
	case t.Kind != reflect.Func:
		a.search(t, nil, in) // It may be empty.
		a.searchElements(t, p, in)
	}
}

func (a *audit) searchElements(t *Type, p unsafe.Pointer, in place) {
	if t.Kind == reflect.Map {
		if contents := (visit{t, Word(p), in}); !a.seen[contents] {
			a.seen[contents] = true
			for key, value := range t.At(p).Seq2() {
				a.search(t.Key(), Addressed(key), in)
				a.search(t.Elem(), Addressed(value), in)
			}
		}
		return
	}
	first, length := t.List(p)
	if t.Kind == reflect.Slice {
		length = (*sliceHeader)(p).capacity
	}
	for i := range length {
		a.search(t.Elem(), t.Elem().Index(first, i), in)
	}
}

func (a *audit) searchFields(t *Type, p unsafe.Pointer, in place) {
	named := t.Go.Name() != ""
	own := named && a.owns(t.Go.PkgPath()) || !named && in.field == ""
	if named && !own && in.library == nil {
		in.library = t
	}
	for _, f := range t.Fields {
		if own {
			name, _, _ := strings.Cut(t.Go.Name(), "[")
			in = place{field: strings.TrimPrefix(name+"."+f.Name, ".")}
		}
		if p == nil {
			a.search(f.Type, nil, in)
		} else {
			a.search(f.Type, unsafe.Add(p, f.Offset), in)
		}
	}
}

// owns reports whether pkg is the game's. The game need not be the main module, so the outermost struct counts too.
func (a *audit) owns(pkg string) bool {
	if !a.hasRoot && !strings.HasSuffix(pkg, "/replay/port") {
		const moduleDepth = 3 // As in github.com/owner/game.
		folders := strings.Split(pkg, "/")
		a.own, a.hasRoot = append(a.own, strings.Join(folders[:min(moduleDepth, len(folders))], "/")), true
	}
	return within(strings.TrimSuffix(pkg, "_test"), a.own...) || within(pkg, a.own...)
}

func (a *audit) add(what string, t *Type, in place) {
	switch {
	case in.library != nil:
		what += " (in " + in.library.Go.String() + ")"
	case t.Kind == reflect.Struct:
		what += " (" + t.Go.String() + ")"
	}
	if in.field == "" {
		in.field = "the value"
	}
	if earlier, ok := a.found[in.field]; !ok || what < earlier { // The same choice in any order of a map.
		a.found[in.field] = what
	}
}
