package route

// queue is a binary heap that gives its cheapest item first.
type queue[T any] struct{ items []queued[T] }

type queued[T any] struct {
	value T
	cost  int
}

func (q *queue[T]) push(value T, c int) {
	q.items = append(q.items, queued[T]{value, c})
	for i := len(q.items) - 1; i > 0 && q.items[(i-1)/2].cost > c; i = (i - 1) / 2 {
		q.items[i], q.items[(i-1)/2] = q.items[(i-1)/2], q.items[i]
	}
}

func (q *queue[T]) pop() (T, int) {
	top, last := q.items[0], len(q.items)-1
	q.items[0], q.items = q.items[last], q.items[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q.items[child+1].cost < q.items[child].cost {
			child++
		}
		if q.items[i].cost <= q.items[child].cost {
			break
		}
		q.items[i], q.items[child] = q.items[child], q.items[i]
	}
	return top.value, top.cost
}
