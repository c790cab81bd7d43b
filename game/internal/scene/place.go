package scene

import "slices"

// Place marks a scene that the player can come back to. The stack keeps such a scene when it is
// left, and so its cursor, its order and its history. The zero Place is for all other scenes.
type Place struct {
	Name  string // on a button that leads back to it
	Depth Depth
}

// Depth is how far a place lies from the title. The way back has one place at most of each depth.
type Depth int

// The depths of places.
const (
	AtTitle Depth = iota + 1
	InList
	InEditor
)

// Resumer is a place with something to bring up to date whenever it comes on show.
type Resumer interface{ Resume() }

// Return leaves every scene, and shows the last place again.
func Return() Change {
	return func(s *Stack) { s.Apply(Start(s.lastPlace)) }
}

// Back leaves the last place too, and shows the one before it.
func Back() Change {
	return func(s *Stack) {
		s.places = s.places[:max(1, len(s.places)-1)]
		s.Apply(Return())
	}
}

// Via puts a place on the way back, without showing it, and then makes a change.
func Via(place func() Scene, change Change) Change {
	return func(s *Stack) {
		s.remember(place())
		s.Apply(change)
	}
}

// Place returns where [Return] leads.
func (s *Stack) Place() Place { return s.lastPlace().Info().Place }

func (s *Stack) lastPlace() Scene { return s.places[len(s.places)-1] }

// remember ends the way back with a scene, if that is a place.
func (s *Stack) remember(scene Scene) {
	depth := scene.Info().Place.Depth
	if depth == 0 {
		return
	}
	s.places = append(slices.DeleteFunc(s.places, func(p Scene) bool { return p.Info().Place.Depth >= depth }), scene)
	if s.OnPlace != nil {
		s.OnPlace()
	}
}
