package scene

// Change says where to go next. Nothing happens until the stack applies it, so a
// Change can be made ahead of time. nil means to stay.
type Change func(*Stack)

// Push covers the present scene with others. The last is on top.
func Push(scenes ...Scene) Change {
	return func(s *Stack) { s.push(scenes...) }
}

// Pop goes back to the scene underneath.
func Pop() Change { return (*Stack).pop }

// Swap leaves the present scene, and puts another in its place.
func Swap(next Scene) Change {
	return func(s *Stack) {
		s.pop()
		s.push(next)
	}
}

// Replace leaves every scene, and shows others that are already made.
func Replace(scenes ...Scene) Change {
	return func(s *Stack) {
		s.Clear()
		s.push(scenes...)
	}
}

// Start leaves every scene, and only then makes the next. An attempt is thus
// finished before another begins. If next panics, Info still says what was on show.
func Start(next func() Scene) Change {
	return func(s *Stack) {
		s.leaveAll()
		made := next()
		s.entries = nil
		s.push(made)
		s.remember(made)
		if place, ok := made.(Resumer); ok {
			place.Resume()
		}
	}
}

// Wipe closes the picture, makes a change, and opens the picture again.
func Wipe(change Change) Change {
	return func(s *Stack) { s.afterWipe = change }
}

// WipeTo is Start behind a wipe.
func WipeTo(next func() Scene) Change { return Wipe(Start(next)) }

// Blink makes a change, which may be nil, at once. A wipe then opens from percent
// closed, and holds nothing up.
func Blink(percent int, change Change) Change {
	return func(s *Stack) {
		s.Apply(change)
		s.wipe = WipeUpdates * percent / 100
	}
}

// Quit ends the game.
func Quit() Change {
	return func(s *Stack) { s.quit = true }
}
