package route

import "container/heap"

// queue is a priority queue that gives its cheapest item first.
type queue[T any] []queued[T]

type queued[T any] struct {
	value T
	cost  int
}

func (q *queue[T]) push(value T, cost int) { heap.Push(q, queued[T]{value, cost}) }

func (q *queue[T]) pop() (value T, cost int) {
	cheapest := heap.Pop(q).(queued[T])
	return cheapest.value, cheapest.cost
}

func (q queue[T]) Len() int           { return len(q) }
func (q queue[T]) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q queue[T]) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue[T]) Push(item any)     { *q = append(*q, item.(queued[T])) }

func (q *queue[T]) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
