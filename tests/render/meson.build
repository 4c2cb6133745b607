film_dep = declare_dependency(
  link_with: static_library('render-film', 'film.c', dependencies: [support_dep, render_dep]),
  dependencies: render_dep,
)
suites += {
  'layer': 'render',
  'names': ['animation', 'picture', 'scene', 'viewport'],
  'dependencies': [film_dep],
}
