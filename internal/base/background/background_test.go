package background_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/internal/base/background"
)

func TestAQueueRunsJobsInOrderAndHandsOverTheirPanics(t *testing.T) {
	var q background.Queue
	var order []int
	for n := range 100 {
		q.Do(func() func() { return func() { order = append(order, n) } })
	}
	q.Do(func() func() { panic("in a job") })
	q.Wait()
	defer func() {
		value, _ := recover().(background.Panic)
		if value.Value != "in a job" || !strings.Contains(string(value.Stack), "background_test.go") || len(order) != 100 || !slices.IsSorted(order) {
			t.Errorf("recovered %v after %v", value, order)
		}
	}()
	q.Collect()
}

func TestACancelledJobStopsAndItsResultIsDropped(t *testing.T) {
	var g background.Group
	var collected []string
	start := func(name string, untilCancelled bool) func() {
		return g.Go(func(ctx context.Context) func() {
			if untilCancelled {
				<-ctx.Done()
			}
			return func() { collected = append(collected, name) }
		})
	}
	start("finished before the cancel", false)
	g.Wait()
	start("running at the cancel", true)
	g.Cancel()
	cancel := start("cancelled alone", true)
	start("kept", false)
	cancel()
	g.Wait()
	g.Collect()
	if !slices.Equal(collected, []string{"kept"}) {
		t.Errorf("collected %q", collected)
	}
}
