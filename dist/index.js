require('./bundle.js').action()
