package player

import "example.com/oncemore/internal/base/textfile"

// SubPixels is the number of sub-pixels in a pixel. At 60 ticks a second, it
// makes every whole speed and acceleration a whole number of sub-pixels a tick.
const SubPixels = 60 * 60

// perTick turns pixels a second into sub-pixels a tick. An acceleration in
// pixels a second squared needs no conversion: it is the same number.
func perTick(speed int32) int32 { return speed * (SubPixels / 60) }

// Tuning is how the player moves. Speeds are in pixels a second, and
// accelerations in pixels a second squared.
type Tuning struct {
	RunSpeed   int32 `json:"run_speed"`
	RunAccel   int32 `json:"run_accel"`
	RunBrake   int32 `json:"run_brake"`   // slows a player who is above RunSpeed and holds that way
	AirPercent int32 `json:"air_percent"` // of RunAccel and RunBrake

	Gravity   int32 `json:"gravity"`
	FallSpeed int32 `json:"fall_speed"`
	ApexSpeed int32 `json:"apex_speed"` // below it, holding jump halves gravity

	JumpSpeed     int32 `json:"jump_speed"`
	JumpBoost     int32 `json:"jump_boost"` // added in the direction held
	JumpHoldTicks int32 `json:"jump_hold_ticks"`

	CoyoteTicks  int32 `json:"coyote_ticks"`  // a jump still works this long after a ledge
	BufferTicks  int32 `json:"buffer_ticks"`  // a press that came too early waits this long
	CornerPixels int32 `json:"corner_pixels"` // a jump or dash slips round a corner this near

	WallSlideSpeed int32 `json:"wall_slide_speed"`
	WallSlideTicks int32 `json:"wall_slide_ticks"` // until the slide is as fast as a fall
	WallJumpSpeed  int32 `json:"wall_jump_speed"`
	WallJumpPixels int32 `json:"wall_jump_pixels"` // the widest gap to the wall
	WallJumpTicks  int32 `json:"wall_jump_ticks"`  // steering is held away from the wall this long

	DashSpeed    int32 `json:"dash_speed"`
	DashTicks    int32 `json:"dash_ticks"`
	DashAimTicks int32 `json:"dash_aim_ticks"` // a direction pressed this late still turns the dash
	DashEndSpeed int32 `json:"dash_end_speed"`
}

// DefaultTuning returns the tuning of today's game. A replay carries its own.
func DefaultTuning() Tuning {
	return Tuning{
		RunSpeed: 90, RunAccel: 1000, RunBrake: 400, AirPercent: 65,
		Gravity: 900, FallSpeed: 160, ApexSpeed: 40,
		JumpSpeed: 105, JumpBoost: 40, JumpHoldTicks: 12,
		CoyoteTicks: 6, BufferTicks: 5, CornerPixels: 4,
		WallSlideSpeed: 20, WallSlideTicks: 72, WallJumpSpeed: 130, WallJumpPixels: 2, WallJumpTicks: 10,
		DashSpeed: 240, DashTicks: 9, DashAimTicks: 2, DashEndSpeed: 160,
	}
}

// topSpeed bounds every speed, in pixels a second. Movement is swept a pixel at
// a time, so this also bounds the cost of a step.
const topSpeed = 600

// Validate reports the first value that is out of range.
func (t *Tuning) Validate() error {
	for _, v := range []struct {
		key             string
		value, from, to int32
	}{
		{"run_speed", t.RunSpeed, 1, topSpeed},
		{"run_accel", t.RunAccel, 1, 36000},
		{"run_brake", t.RunBrake, 1, 36000},
		{"air_percent", t.AirPercent, 0, 100},
		{"gravity", t.Gravity, 1, 36000},
		{"fall_speed", t.FallSpeed, 1, topSpeed},
		{"apex_speed", t.ApexSpeed, 0, topSpeed},
		{"jump_speed", t.JumpSpeed, 1, topSpeed},
		{"jump_boost", t.JumpBoost, 0, topSpeed},
		{"jump_hold_ticks", t.JumpHoldTicks, 0, 60},
		{"coyote_ticks", t.CoyoteTicks, 0, 60},
		{"buffer_ticks", t.BufferTicks, 0, 60},
		{"corner_pixels", t.CornerPixels, 0, 7},
		{"wall_slide_speed", t.WallSlideSpeed, 0, topSpeed},
		{"wall_slide_ticks", t.WallSlideTicks, 1, 600},
		{"wall_jump_speed", t.WallJumpSpeed, 0, topSpeed},
		{"wall_jump_pixels", t.WallJumpPixels, 0, 7},
		{"wall_jump_ticks", t.WallJumpTicks, 0, 60},
		{"dash_speed", t.DashSpeed, 1, topSpeed},
		{"dash_ticks", t.DashTicks, 1, 60},
		{"dash_aim_ticks", t.DashAimTicks, 0, 60},
		{"dash_end_speed", t.DashEndSpeed, 0, topSpeed},
	} {
		if err := textfile.InRange(v.key, v.value, v.from, v.to); err != nil {
			return err
		}
	}
	return nil
}
