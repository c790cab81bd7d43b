package report

import "sync"

// latest is a cache of one value. Reports are mostly read in order, so with it they need
// not hold their zip or text in memory, and yet that is seldom read more than twice.
type latest[T any] struct {
	mu    sync.Mutex
	key   *File
	value T
}

// get returns the value for key, which it loads unless that was the last one asked for.
func (l *latest[T]) get(key *File, load func() (T, error)) (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.key == key {
		return l.value, nil
	}
	var none T
	l.key, l.value = nil, none // Frees the old value while the new one loads.
	value, err := load()
	if err == nil {
		l.key, l.value = key, value
	}
	return value, err
}
