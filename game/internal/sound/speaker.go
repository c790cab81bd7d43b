package sound

// Speaker plays effects. It is all that most users of a [Mixer] need.
type Speaker interface {
	Play(Effect)
}
