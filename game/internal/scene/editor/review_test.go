package editor

import (
	"context"
	"sync/atomic"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
)

// untilNews ends as soon as a check has told anything.
type untilNews struct {
	context.Context
	news *atomic.Pointer[answers]
}

func (c untilNews) Err() error {
	if c.news.Load() != nil {
		return context.Canceled
	}
	return nil
}

func TestTheVerdictIsWinnableBeforeTheCheckHasFinished(t *testing.T) {
	var r review
	news, start := new(atomic.Pointer[answers]), worldtest.Start(t, worldtest.Shipped(t)[0], 1)
	if r.checkUntil(untilNews{t.Context(), news}, start, news) != nil {
		t.Fatal("the check ran to its end")
	}
	r.take(news.Load())
	if words, _ := r.verdict(); words != "Winnable; checking…" {
		t.Errorf("the verdict is %q", words)
	}
}
