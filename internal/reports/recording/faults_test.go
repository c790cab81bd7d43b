package recording_test

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/replay"
)

// The attempts of the sitting that every fault is tried on. Before it, the best
// run has 40 ticks, and a killed game has left the log of orphaned.
var (
	orphaned = "5 walk=1, 35"
	attempts = []string{
		"45, 1 walk=-1", // a death
		"20, 30 walk=1", // a win that is slower than the best
		"3 walk=1, 22",  // given up
		"30 walk=1",     // the new best
		"5, 30 walk=1",  // a win that beats only the old best
		"7 walk=1, 50",  // in play at the close
	}
)

// A fault strikes the nth file operation of a sitting.
type fault struct {
	err        error
	lasting    bool // every write after it fails too, until just before the game closes
	kills      bool
	killsLater bool // once the attempt in play has finished, so that no later save can help
}

var faults = map[string]fault{
	"fails":               {err: fs.ErrPermission},
	"is torn":             {err: storagetest.ErrFull},
	"fills the disk":      {err: storagetest.ErrFull, lasting: true},
	"is killed":           {err: storagetest.ErrFull, kills: true}, // The kill tears an append.
	"fails before a kill": {err: storagetest.ErrFull, killsLater: true},
}

// trial is one sitting with one fault.
type trial struct {
	t    *testing.T
	disk storage.Folder // as the next game will find it
	seen *storagetest.Faulty

	operations int
	struck     string
	best       int // the ticks of the stored best run
}

func newTrial(t *testing.T, disk storage.Folder, f fault, n int) *trial {
	bests := newBests(disk)
	bests.Offer(run("10, 30 walk=1"))
	ok(bests.Save("line"))
	orphan(disk, orphaned)

	tr := &trial{t: t, disk: disk, seen: &storagetest.Faulty{Folder: disk}, best: 40}
	tr.seen.Fail(func(op storagetest.Op, name string) error {
		tr.checkBest()
		tr.operations++
		if tr.operations != n {
			return nil
		}
		tr.struck = fmt.Sprintf("operation %d, %s %s", n, op, name)
		if f.kills {
			tr.seen.Kill()
		} else if f.lasting {
			tr.seen.Fail(storagetest.Full)
		}
		return f.err
	})
	return tr
}

// checkBest fails the test if the stored best run has gone, or is worse than it was.
func (tr *trial) checkBest() {
	best, err := newArchive().Load(storage.File{Folder: tr.disk, Name: "best/line.json"})
	if err != nil || best.Outcome.Tick > tr.best {
		tr.t.Errorf("after %s, the best run of %d ticks has become %+v, %v", tr.struck, tr.best, best, err)
		return
	}
	tr.best = best.Outcome.Tick
}

// play runs the sitting, and returns the attempts that had finished before any kill.
func (tr *trial) play(f fault) (finished []string) {
	archive, bests := newArchive(tr.seen), newBests(tr.seen)
	s := newSitting(archive)
	alive := func() bool { return !f.kills || tr.struck == "" }
	_, _ = archive.Recover()
	for i, script := range attempts {
		a := s.play(script)
		if i < len(attempts)-1 {
			a.Finish()
		} else {
			if f.lasting {
				tr.seen.Fail(nil)
			}
			s.keeper.Close()
		}
		s.flush()
		if alive() {
			finished = append(finished, script)
		}
		if f.killsLater && tr.struck != "" {
			tr.seen.Kill()
			break
		}
		if a.Replay().Outcome.Kind == replay.Goal {
			bests.Offer(a.Replay())
		}
		_, _ = bests.Save("line")
	}
	return finished
}

// stored recovers every log as the next game would, and returns all the replays by hash.
func (tr *trial) stored() map[replay.Hash]*toyReplay {
	archive := newArchive(tr.disk)
	if _, err := archive.Recover(); err != nil {
		tr.t.Errorf("after %s: %v", tr.struck, err)
	}
	replays := map[replay.Hash]*toyReplay{}
	for _, file := range archive.Files() {
		r := ok(archive.Load(file))
		if result := ok(toys.Verify(r)); !result.Exact() || result.Edited {
			tr.t.Errorf("after %s, %s is not exact: %+v", tr.struck, file.Name, result)
		}
		replays[r.Hash()] = r
	}
	return replays
}

func TestWhicheverFileOperationFailsOrIsKilledNoAttemptIsLostAndTheBestIsNeverWorse(t *testing.T) {
	for place, newDisk := range map[string]func(*testing.T) storage.Folder{
		"on disk":   func(t *testing.T) storage.Folder { return storage.Disk(t.TempDir()) },
		"in memory": func(*testing.T) storage.Folder { return &storage.Memory{} },
	} {
		for name, f := range faults {
			t.Run(place+" "+name, func(t *testing.T) {
				t.Parallel()
				n := 1
				for tryFault(t, newDisk(t), f, n) {
					n++
				}
				t.Logf("%d operations", n-1)
				if n < 60 {
					t.Errorf("the sitting has only %d operations", n-1)
				}
			})
		}
	}
}

// tryFault reports whether the sitting had an nth operation to strike.
func tryFault(t *testing.T, disk storage.Folder, f fault, n int) bool {
	tr := newTrial(t, disk, f, n)
	finished := tr.play(f)
	stored := tr.stored()
	for _, script := range append(finished, orphaned) {
		want := run(script)
		if got := stored[want.Hash()]; got == nil || !got.Outcome.Same(want.Outcome) {
			t.Errorf("after %s, the attempt %q is lost", tr.struck, script)
		}
	}
	tr.checkBest()
	// The best run is saved again after each later attempt, so only a kill can keep it from the disk.
	if !f.kills && !f.killsLater && tr.best != 30 {
		t.Errorf("after %s, the best run has %d ticks", tr.struck, tr.best)
	}
	return tr.struck != ""
}

func TestALogThatWasTornByAFullDiskIsWholeAgainOnceThereIsRoom(t *testing.T) {
	disk := &storage.Memory{}
	seen, writes := &storagetest.Faulty{Folder: disk}, 0
	seen.Fail(func(op storagetest.Op, name string) error {
		err := storagetest.Full(op, name)
		if err != nil {
			writes++
		}
		if writes == 2 || writes == 3 { // The first append, and the rewrite that follows it.
			return err
		}
		return nil
	})
	s := newSitting(newArchive(seen))
	s.play("5 walk=1, 55")
	seen.Kill()
	stored := (&trial{t: t, disk: disk}).stored()
	if stored[run("5 walk=1, 55").Hash()] == nil || !slices.Equal(s.warnings, []string{"Attempts are not safe from a crash"}) {
		t.Errorf("it recovers %v, after the warnings %q", stored, s.warnings)
	}
}
