package explore

import "sync/atomic"

// Spares holds the worlds that a search has finished with, so that its clones need no new memory. A search
// clones a world every dozen steps, and keeps few. Searches that run one after another may share their spares.
type Spares[W any] struct {
	// Copy makes one world the same as another, as Clone would. It must not be nil.
	Copy func(to, from W)

	worlds []W
	taken  atomic.Int32 // from the end of worlds, by trips that may run at the same time
}

// cloneOf reports false if there is no spare left, or s is nil.
func (s *Spares[W]) cloneOf(w W) (clone W, ok bool) {
	if s == nil {
		return clone, false
	}
	i := len(s.worlds) - int(s.taken.Add(1))
	if i < 0 {
		return clone, false
	}
	s.Copy(s.worlds[i], w)
	return s.worlds[i], true
}

// add must not be called while trips run.
func (s *Spares[W]) add(worlds []W) {
	left := max(0, len(s.worlds)-int(s.taken.Swap(0)))
	s.worlds = append(s.worlds[:left], worlds...)
}
