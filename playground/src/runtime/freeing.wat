;; Frees an object as Python would, while holding 16 kB more of Python's stack. See freeing.js.
(module
  (import "python" "free" (func $free (param i32)))
  (import "python" "stack" (global $stack (mut i32)))
  (func (export "free") (param $object i32)
    (global.set $stack (i32.sub (global.get $stack) (i32.const 16384)))
    (call $free (local.get $object))
    (global.set $stack (i32.add (global.get $stack) (i32.const 16384)))))
