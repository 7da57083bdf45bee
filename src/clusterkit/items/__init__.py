"""What is clustered: numbers on their way in and out, names, points, matrices and seeds."""
