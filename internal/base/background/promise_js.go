package background

import "syscall/js"

// Await blocks until the promise p is settled, and returns a rejection as a [js.Error].
// It must not be called from a js.Func, which would block the browser's event loop.
func Await(p js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: js.Global().Call("Object", args[0])} // The reason may be null, and js.Error needs an object.
		close(settled)
		return nil
	})
	defer reject.Release()
	p.Call("then", resolve, reject)
	<-settled
	return value, err
}
