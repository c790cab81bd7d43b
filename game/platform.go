//go:build !js

package game

import "example.com/oncemore/game/internal/store"

func platform(replays string) (*store.Store, page) { return store.OnDisk(replays), nil }
