require('./bundle.js').storage()
