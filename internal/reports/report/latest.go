package report

import (
	"archive/zip"
	"io"
	"math"
	"runtime"
	"sync"
)

// cache holds the text and the zip that were read last.
type cache struct {
	texts latest[[]byte]
	zips  latest[[]*zip.File]
}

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

// load reads a whole zip or text. It first collects what earlier loads have left, if that is much. The collector
// would wait for the heap to double, and files of the largest size would then take over 512 MB.
func load[T any](l *lister, f *File, b *budget, parse func(io.Reader) (T, error)) (T, error) {
	const mostGarbage = 32 << 20
	if l.garbage.Load() > mostGarbage {
		l.garbage.Store(0)
		runtime.GC()
	}
	return read(f.open, b, func(from io.Reader) (T, error) {
		counted := &io.LimitedReader{R: from, N: math.MaxInt64}
		defer func() { l.garbage.Add(math.MaxInt64 - counted.N) }()
		return parse(counted)
	})
}
