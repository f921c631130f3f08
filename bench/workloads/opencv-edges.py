"""Usage: opencv-edges.py FRAMES. Uploads each 4K frame, finds its edges on the OpenCL device and reads them back."""
import sys

import cv2
import numpy

assert cv2.ocl.useOpenCL()
frame = numpy.random.default_rng(1).integers(0, 256, (2160, 3840, 3), dtype=numpy.uint8)
for _ in range(int(sys.argv[1])):
    grey = cv2.cvtColor(cv2.UMat(frame), cv2.COLOR_BGR2GRAY)
    cv2.Sobel(cv2.GaussianBlur(grey, (5, 5), 1.5), cv2.CV_8U, 1, 0).get()
