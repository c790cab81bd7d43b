package replay

import "example.com/oncemore/internal/base/deep"

// ErrNoClone is what [Copy] panics with when it meets a closure, whose variables no copy can reach.
// A Clone that is written by hand may panic with it too.
//
// It is not a failure. Whatever wanted the clone does without: a seek then starts from the last
// tick at which the world could be copied, or else from [Game.Start].
var ErrNoClone = deep.ErrNoClone

// Copy is a Clone by reflection, for a game that prefers ease to speed:
//
//	func (w *world) Clone() *world { return replay.Copy(w) }
//
// It copies all that v reaches, private fields too, and keeps shared pointers shared. What programs compare
// by identity is not copied, and so stays equal: an *ebiten.Image or *ebiten.Shader, an error that is a
// pointer, the zone of a time.Time, a unique.Handle, a reflect.Type, and a func that captures nothing.
// If v holds any other func, Copy panics with [ErrNoClone].
//
// A field tagged `replay:"-"` is shared too. That is safe if Step never changes the field, and never depends
// on anything in it that changes. Fonts, sounds, files, channels and unsafe pointers need the tag.
// Without it, Copy panics with an error that names every such field, and [Game.Record] returns that error.
func Copy[T any](v T) T { return deep.Copy(v) }
