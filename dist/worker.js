require('./bundle.js').worker()
