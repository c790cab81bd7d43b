package route

import "sync"

// A search clones a world every dozen steps, and keeps few of the clones. Later clones reuse the memory of the others.
var (
	spareRunners    pool[Runner]
	spareScouts     pool[scout]
	spareLegRunners pool[legRunner]
)

// pool is a sync.Pool of one type.
type pool[T any] struct{ spare sync.Pool }

// get returns a value that may have any content.
func (p *pool[T]) get() *T {
	if value, ok := p.spare.Get().(*T); ok {
		return value
	}
	return new(T)
}

func (p *pool[T]) put(value *T) { p.spare.Put(value) }
