### The pieces of Spanish agreement, which the phrases in cards.ftl and wares.ftl share. A gender is m or f.
### A pronoun after a preposition is noun-pronoun, and one before a verb is es-lo. No phrase puts `de` or
### `a` before a $target, since they would have to contract with `el`.

noun-fruit-gender = f
es-s = { $number ->
    [one] { "" }
   *[other] s
}
es-o = { $gender ->
    [m] o
   *[f] a
}{ es-s }
es-lo = l{ es-o }
es-el-ella = { $gender ->
    [m] él
   *[f] ella
}
es-el-la = { $gender ->
    [m] el
   *[f] la
}
es-un-una = { $gender ->
    [m] un
   *[f] una
}
es-the = { $number ->
    [one] { es-el-la }
   *[other] { es-lo }
}
es-the-count = { $number ->
    [one] { es-el-la }
   *[other] { es-lo } { $count }
}
es-some = { $number ->
    [one] { es-un-una }
   *[other] { $count }
}
es-resizes = { $sign ->
    [negative] encoge
   *[positive] hincha
}
es-weighty = { $sign ->
    [negative] liger
   *[positive] pesad
}{ es-o }
