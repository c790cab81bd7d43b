package replay_test

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"io/fs"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"testing"
	"time"
	"unique"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
	"example.com/oncemore/replay"
)

func canCopy[T any](value T) bool {
	_, ok := deep.TryClone(&reflected[T]{value})
	return ok
}

type tally struct{ n int }

func (c *tally) add() { c.n++ }

func doNothing() {}

//go:noinline
func adder(c *tally) func() { return func() { c.add() } }

func TestOnlyALiveClosureStopsACopy(t *testing.T) {
	type timer struct{ fire func() }
	closure := adder(&tally{})
	queue, timers := []func(){closure}, []timer{{closure}}
	for name, c := range map[string]struct {
		value any
		want  bool
	}{
		"a nil func":                   {timer{}, true},
		"a top-level function":         {timer{doNothing}, true},
		"a literal with no captures":   {timer{func() {}}, true},
		"a method expression":          {(*tally).add, true},
		"a queue that was run":         {queue[1:], true},
		"a queue that was cut to none": {queue[:0], true},
		"timers that were filtered":    {timers[:0], true},
		"a closure":                    {timer{closure}, false},
		"a method value":               {timer{new(tally).add}, false},
		"one in a map":                 {map[int]any{1: closure}, false},
		"one that another slice holds": {[][]timer{timers[:0], timers}, false},
		"one in a pool's spare object": {[]*timer{{closure}}[:0], false},
		"one made by reflection":       {reflect.MakeFunc(reflect.TypeFor[func()](), nil).Interface(), false},
	} {
		if got := canCopy(c.value); got != c.want {
			t.Errorf("%s: copied is %v", name, got)
		}
	}
	if spare := replay.Copy(queue[:0])[:1]; spare[0] != nil || queue[0] == nil {
		t.Error("the copy of a spent queue can reach the original, or has changed it")
	}
}

func TestAnyOtherPanicInACloneGoesOn(t *testing.T) {
	defer func() {
		if value := recover(); value == nil {
			t.Error("it was swallowed")
		}
	}()
	canCopy(make(chan int))
}

var (
	errWrapped       = fmt.Errorf("no moves: %w", io.EOF)
	errOwn     error = &fs.PathError{Op: "load", Err: io.EOF}
)

func TestWhatIsComparedByIdentityStaysEqual(t *testing.T) {
	for _, value := range []any{
		time.Unix(5, 0), time.Unix(5, 0).In(time.FixedZone("Mars", 2400)), time.UTC,
		io.EOF, errWrapped, errors.Join(io.EOF, errOwn), struct{ err error }{errOwn},
		unique.Make("sword"), netip.MustParseAddr("fe80::1%lo"), reflect.TypeFor[beast](), color.GrayModel,
	} {
		type holder struct {
			value any
			keyed map[any]bool
		}
		original := &holder{value, map[any]bool{value: true}}
		copied := replay.Copy(original)
		if copied.value != value || !copied.keyed[value] || hashOfWorld(copied) != hashOfWorld(original) {
			t.Errorf("the %T %v is copied as %v", value, value, copied)
		}
	}
	if got := fieldsOf(struct{ kind reflect.Type }{reflect.TypeFor[beast]()}); got != "kind.type=*rtype kind=beast" {
		t.Errorf("a type is reported as %s", got)
	}
}

func TestATimeIsReportedAlikeOnEveryMachine(t *testing.T) {
	at := time.Unix(5, 7)
	_ = at.Hour() // This loads the machine's zone.
	// These are the reports of release 1.1.0, which for the local zone held only until it was loaded.
	for at, want := range map[time.Time]string{
		at:                              "wall=7 ext=62135596805 loc.name=0 loc.zone.len=0 loc.tx.len=0 loc.extend=0 loc.cacheStart=0 loc.cacheEnd=0 loc.cacheZone=nil",
		at.UTC():                        "wall=7 ext=62135596805 loc=nil",
		at.In(time.FixedZone("", 3600)): "wall=7 ext=62135596805 loc.name=0 loc.zone.len=1 loc.zone[0].name=0 loc.zone[0].offset=3600 loc.zone[0].isDST=0 loc.tx.len=1 loc.tx[0].when=-9223372036854775808 loc.tx[0].index=0 loc.tx[0].isstd=0 loc.tx[0].isutc=0 loc.extend=0 loc.cacheStart=-9223372036854775808 loc.cacheEnd=9223372036854775807 loc.cacheZone.name=0 loc.cacheZone.offset=3600 loc.cacheZone.isDST=0",
	} {
		got := fieldsOf(at)
		if got != want {
			t.Errorf("%v is reported as %.400s", at, got)
		}
	}
}

func TestFuncsAndPointerKeysAreReportedByTheirContents(t *testing.T) {
	got := fieldsOf(struct {
		tasks []func()
		pen   map[*tally]bool
	}{[]func(){nil, adder(nil)}, map[*tally]bool{{7}: true}})
	if want := "tasks.len=2 tasks[0]=nil tasks[1]=set pen.len=1 pen[0].key.n=7 pen[0].value=1"; got != want {
		t.Errorf("it reports %s", got)
	}
}

// town is a graph in sets, with cycles, and with houses that look alike.
type town struct {
	houses map[*house]struct{}
	rents  map[any]int
	mayor  *house
}

type house struct {
	town       *town
	floors     int
	neighbours map[*house]bool
}

// newTown builds the same town in an order that follows from random.
func newTown(random *rand.Rand, change func([]*house)) *town {
	const side = 7
	t := &town{houses: map[*house]struct{}{}, rents: map[any]int{}}
	all := make([]*house, side*side)
	for _, i := range random.Perm(len(all)) {
		all[i] = &house{t, i % 3, map[*house]bool{}}
	}
	for _, i := range random.Perm(len(all)) {
		for _, next := range []int{(i + 1) % len(all), (i + side) % len(all)} {
			all[i].neighbours[all[next]], all[next].neighbours[all[i]] = true, true
		}
		if i < 2*side { // The rest are reached only through their neighbours.
			t.houses[all[i]], t.rents[struct{ of *house }{all[i]}] = struct{}{}, i%2
		}
	}
	t.mayor = all[3]
	change(all)
	return t
}

func TestAGraphInPointerKeyedMapsHasOneHashThatEveryChangeAlters(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	hashes := map[replay.Hash]string{}
	for name, change := range map[string]func([]*house){
		"nothing":         func([]*house) {},
		"a key":           func(all []*house) { all[0].floors = 9 },
		"a far house":     func(all []*house) { all[31].floors = 9 },
		"a far link":      func(all []*house) { delete(all[31].neighbours, all[32]) },
		"a far value":     func(all []*house) { all[31].neighbours[all[32]] = false },
		"a value":         func(all []*house) { all[0].town.rents[struct{ of *house }{all[0]}] = 5 },
		"one of two keys": func(all []*house) { delete(all[0].town.houses, all[6]) },
	} {
		first := newTown(random, change)
		hash, fields := hashOfWorld(first), fieldsOf(first)
		for _, again := range []*town{newTown(random, change), newTown(random, change), replay.Copy(first)} {
			if hashOfWorld(again) != hash || fieldsOf(again) != fields {
				t.Fatalf("after a change of %s, the same town is reported in two ways", name)
			}
		}
		if other, taken := hashes[hash]; taken {
			t.Errorf("changes of %s and of %s have one hash", name, other)
		}
		hashes[hash] = name
	}
}

// quarry changes its large grids on some ticks only.
type quarry struct {
	flat [40][20]int16
	rows [][]float32
	pcg  rand.PCG
}

func (q *quarry) Step(input.Frame) {
	switch n := q.pcg.Uint64(); n % 8 {
	case 0:
		q.flat[n/8%40][n/320%20]--
	case 1:
		q.rows[1][n/8%100]++
	case 2: // As many cells, in rows of other lengths.
		q.rows[0], q.rows[1] = q.rows[0][1:], append(q.rows[1], 0)
	}
}

func (q *quarry) Clone() *quarry        { return replay.Copy(q) }
func (q *quarry) State(s *replay.State) { s.Reflect("", q) }
func (*quarry) Ending() replay.Ending   { return replay.Ending{} }

func TestALargeGridHashesTheSameWithAWarmCacheAndACold(t *testing.T) {
	game := &replay.Game[int, *quarry]{Name: "quarry", Rules: 1, Start: func(int, uint64, int) (*quarry, error) {
		return &quarry{rows: [][]float32{make([]float32, 200), make([]float32, 200)}}, nil
	}}
	warm := ok(game.Play(nil, ok(game.Run(0, 0, make([]input.Frame, 100)))))
	for tick := range warm.Len() {
		cold := warm.Fork()
		cold.Seek(tick)
		if cold.Err() != nil {
			t.Fatal(cold.Err())
		}
	}
}
