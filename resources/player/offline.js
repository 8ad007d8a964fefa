// Keeps a hosted game's files, so that it starts with no network. With one, the newest are used and kept.
var files = ['index.html', 'app.webmanifest', 'app-icon.png'].map(function (name) { return new URL(name, location).href; });
var cacheName = 'diorama ' + registration.scope;

addEventListener('install', function (event) {
  skipWaiting();
  event.waitUntil(caches.open(cacheName).then(function (cache) { return cache.addAll(files); }));
});

async function newest(request, file) {
  var cache = await caches.open(cacheName);
  try {
    var response = await fetch(request);
    if (response.ok && !response.redirected) cache.put(file, response.clone());
    return response;
  } catch (offline) {
    return await cache.match(file) || Response.error();
  }
}

// Other pages may share the folder, and are left alone.
addEventListener('fetch', function (event) {
  var address = event.request.url.replace(/[?#].*/, '');
  var file = address == registration.scope ? files[0] : address;
  if (files.includes(file)) event.respondWith(newest(event.request, file));
});
