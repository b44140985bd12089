#include "report/study/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace study {

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardDeviation(const std::vector<double>& values) {
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double quantile(std::vector<double> values, double fraction) {
  if (values.empty())
    throw std::runtime_error("a sample that is needed is not in the data; finish measuring first");
  std::sort(values.begin(), values.end());
  const double at = fraction * static_cast<double>(values.size() - 1);
  return std::lerp(values[static_cast<std::size_t>(at)], values[static_cast<std::size_t>(std::ceil(at))],
                   at - std::floor(at));
}

// The normal equations, by Gauss-Jordan elimination. Their matrix is positive definite, so it needs no
// pivoting.
std::vector<double> leastSquares(const std::vector<Point>& points, const std::vector<Curve>& terms) {
  const std::size_t size = terms.size();
  if (points.size() < size) throw std::runtime_error("there are too few samples to fit a model");
  std::vector rows(size, std::vector<long double>(size + 1));
  for (const auto& [x, y] : points) {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j <= size; ++j)
        rows[i][j] += static_cast<long double>(terms[i](x)) * (j < size ? terms[j](x) : y);
    }
  }
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t i = 0; i < size; ++i) {
      const long double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
      for (std::size_t j = 0; j <= size; ++j) rows[i][j] -= factor * rows[pivot][j];
    }
  }
  std::vector<double> weights(size);
  for (std::size_t i = 0; i < size; ++i) weights[i] = static_cast<double>(rows[i][size] / rows[i][i]);
  return weights;
}

}  // namespace study
